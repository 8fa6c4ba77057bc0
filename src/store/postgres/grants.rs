//! Revokes the access that some hosts grant to every new table.
//!
//! Supabase grants it to `anon`, whose key is public. A deliberate grant to any other role, such as
//! one for backups, is kept.

use sqlx::{AssertSqlSafe, PgConnection};
use tracing::info;

use super::session::with_query_timeout;
use crate::store::migrations::{DURABLE_TABLES, MIGRATIONS_TABLE, TRANSIENT_TABLES};

/// Supabase's roles are listed by name, because their grants remain even after the default
/// privileges are changed.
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

/// The roles whose grants [`revoke_unwanted`] would revoke.
pub async fn unwanted_roles(db: &mut PgConnection) -> sqlx::Result<Vec<String>> {
    Ok(roles(&unwanted_grants(db).await?))
}

/// Runs at every start, since a migration or a restored dump creates new tables.
pub async fn revoke_unwanted(db: &mut PgConnection) -> sqlx::Result<()> {
    let grants = unwanted_grants(db).await?;
    if grants.is_empty() {
        return Ok(());
    }
    let revoke = |(table, role): &(_, _)| format!("REVOKE ALL ON {table} FROM {role} CASCADE;");
    let script: String = grants.iter().map(revoke).collect();
    with_query_timeout(sqlx::raw_sql(AssertSqlSafe(script)).execute(db)).await?;
    info!("Closing the bot's tables to {}", roles(&grants).join(", "));
    Ok(())
}

/// Lists each unwanted grant as a quoted table and role. Other programs' tables in the schema are
/// left out.
async fn unwanted_grants(db: &mut PgConnection) -> sqlx::Result<Vec<(String, String)>> {
    let own_tables = [&DURABLE_TABLES[..], &TRANSIENT_TABLES, &[MIGRATIONS_TABLE]].concat();
    with_query_timeout(sqlx::query_as(UNWANTED_GRANTS).bind(own_tables).fetch_all(db)).await
}

fn roles(grants: &[(String, String)]) -> Vec<String> {
    let mut roles: Vec<String> = grants.iter().map(|(_, role)| role.clone()).collect();
    roles.sort();
    roles.dedup();
    roles
}
