//! Keeps the bot's tables from the roles that a host opens every new table to.
//!
//! Supabase grants them to `anon`, whose key is public. A grant that was made on purpose to any
//! other role, as for backups, is left alone.

use sqlx::{AssertSqlSafe, PgConnection};
use tracing::info;

use super::session::with_query_timeout;
use crate::store::migrations::{DURABLE_TABLES, MIGRATIONS_TABLE, TRANSIENT_TABLES};

/// Supabase's own are named, since their grants outlast the default that made them.
const UNWANTED_GRANTS: &str = "
    SELECT DISTINCT CAST(CAST(tables.oid AS regclass) AS TEXT),
           COALESCE(quote_ident(rolname), 'PUBLIC')
    FROM pg_class AS tables
    JOIN pg_namespace ON pg_namespace.oid = relnamespace
    CROSS JOIN aclexplode(relacl) AS granted
    LEFT JOIN pg_roles ON pg_roles.oid = granted.grantee
    WHERE nspname = current_schema() AND CAST(relname AS TEXT) = ANY ($1)
      AND granted.grantee <> relowner AND rolname IS DISTINCT FROM current_user
      AND (rolname IS NULL
           OR rolname IN ('anon', 'authenticated', 'service_role')
           OR granted.grantee IN (
               SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl
               WHERE defaclobjtype = 'r' AND defaclnamespace IN (0, relnamespace)))";

/// The roles that [`close`] would shut out.
pub async fn unwanted_roles(db: &mut PgConnection) -> sqlx::Result<Vec<String>> {
    Ok(roles(&unwanted_grants(db).await?))
}

/// It is for every start, since a migration or a restored dump makes new tables.
pub async fn revoke_unwanted(db: &mut PgConnection) -> sqlx::Result<()> {
    let openings = unwanted_grants(db).await?;
    if openings.is_empty() {
        return Ok(());
    }
    let revoke = |(table, role): &(_, _)| format!("REVOKE ALL ON {table} FROM {role} CASCADE;");
    let script: String = openings.iter().map(revoke).collect();
    with_query_timeout(sqlx::raw_sql(AssertSqlSafe(script)).execute(db)).await?;
    info!("Closing the bot's tables to {}", roles(&openings).join(", "));
    Ok(())
}

/// Each is a table and a role, quoted by the server. The schema may hold other programs' tables too.
async fn unwanted_grants(db: &mut PgConnection) -> sqlx::Result<Vec<(String, String)>> {
    let own_tables = [&DURABLE_TABLES[..], &TRANSIENT_TABLES, &[MIGRATIONS_TABLE]].concat();
    with_query_timeout(sqlx::query_as(UNWANTED_GRANTS).bind(own_tables).fetch_all(db)).await
}

fn roles(openings: &[(String, String)]) -> Vec<String> {
    let mut roles: Vec<String> = openings.iter().map(|(_, role)| role.clone()).collect();
    roles.sort();
    roles.dedup();
    roles
}
