//! Checks and migrates the schema that holds one bot's tables.
//!
//! Each schema has its own lock, so that two bots can share a database. A migration needs that lock
//! exclusively, so it never runs while an older release is serving.

use anyhow::{Context, bail, ensure};
use futures_util::TryFutureExt;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tracing::info;

use super::address::PostgresAddress;
use super::session::with_query_timeout;
use crate::store::migrations::{DURABLE_TABLES, MIGRATIONS_TABLE, TRANSIENT_TABLES};
use crate::store::{DatabaseState, migrations};

/// The lock key for the `public` schema: "mancala" in ASCII. Every release uses the same one.
const PUBLIC: LockKey = LockKey(0x006d_616e_6361_6c61);
/// "manc" in ASCII, the key of the lock that makes processes prepare a schema one at a time.
const PREPARING: i32 = 0x6d61_6e63;
/// Releases with an older format than this locked the key of `public`, whatever their schema.
const FIRST_WITH_OWN_KEY: i64 = 7;

/// The key of an advisory lock.
#[derive(Clone, Copy)]
pub struct LockKey(pub i64);

/// Checks the schema without changing it. An error says what is wrong and how to fix it.
pub async fn examine(
    db: &mut PgConnection,
    address: &PostgresAddress,
) -> anyhow::Result<DatabaseState> {
    let schema = name(db, address).await?;
    let tables = tables(db, &schema).await?;
    let mut format = None;
    if tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        let query = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
        format = with_query_timeout(query.fetch_one(&mut *db)).await?;
    }
    let state = DatabaseState::of(address, format, &tables, &migrations::POSTGRES)?;
    if state == DatabaseState::New
        && address.schema.is_some()
        && let Some(other) = default_schema_with_games(db).await?
    {
        bail!(
            "{address} is empty, and the schema {other} has this bot's games, since earlier releases \
             ignored ?schema=. Take that out of the URL to go on with them. For a second bot, make \
             its schema and name it by ?options=-c%20search_path%3D{schema}"
        );
    }
    ensure!(
        state == DatabaseState::Current || may_create(db, &schema).await?,
        "{} may not create tables in {address}. Make it the database's owner",
        address.options.get_username()
    );
    Ok(state)
}

/// Creates or migrates the tables and revokes unwanted grants, in one transaction. Returns the
/// schema's lock key, or `None` if a migration is blocked by a process that is serving.
pub async fn prepare(
    db: &mut PgConnection,
    address: &PostgresAddress,
) -> anyhow::Result<Option<LockKey>> {
    let mut transaction = with_query_timeout(db.begin()).await?;
    let schema = name(&mut transaction, address).await?;
    let wait_for_others = sqlx::query("SELECT pg_advisory_xact_lock($1, hashtext($2))");
    with_query_timeout(wait_for_others.bind(PREPARING).bind(&schema).execute(&mut *transaction))
        .await?;
    let state = examine(&mut transaction, address).await?;
    let key = create_if_missing(&mut transaction, &schema).await?;
    let needed = match state {
        DatabaseState::Current => vec![],
        DatabaseState::Outdated(format) if format < FIRST_WITH_OWN_KEY => vec![key, PUBLIC],
        DatabaseState::Outdated(_) | DatabaseState::New => vec![key],
    };
    for LockKey(key) in needed {
        let take = sqlx::query_scalar("SELECT pg_try_advisory_xact_lock($1)").bind(key);
        let is_taken: bool = with_query_timeout(take.fetch_one(&mut *transaction)).await?;
        if !is_taken {
            with_query_timeout(transaction.rollback()).await?;
            return Ok(None);
        }
    }
    // A real migration gets no timeout. Otherwise this only checks the applied migrations.
    let migrating = migrations::POSTGRES.run(&mut *transaction).err_into();
    if state == DatabaseState::Current {
        with_query_timeout(migrating).await?;
    } else {
        migrating.await?;
    }
    revoke_unwanted(&mut transaction).await?;
    with_query_timeout(transaction.commit()).await?;
    match state {
        DatabaseState::New => info!("Created the tables of a new, empty database at {address}"),
        DatabaseState::Outdated(format) => info!("Migrated {address} from format {format}"),
        DatabaseState::Current => {}
    }
    Ok(Some(key))
}

async fn name(db: &mut PgConnection, address: &PostgresAddress) -> anyhow::Result<String> {
    if let Some(named) = &address.schema {
        return Ok(named.clone());
    }
    let query = sqlx::query_scalar("SELECT CAST(current_schema() AS TEXT)");
    let current: Option<String> = with_query_timeout(query.fetch_one(db)).await?;
    current.with_context(|| {
        format!("no schema of the search_path can be used in {address}. Create it, with the bot's user as its owner")
    })
}

async fn tables(db: &mut PgConnection, schema: &str) -> sqlx::Result<Vec<String>> {
    let sql = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = $1";
    with_query_timeout(sqlx::query_scalar(sql).bind(schema).fetch_all(db)).await
}

/// Looks for this bot's tables in the schemas that are used when the URL names none. Tables that
/// this user cannot read belong to another bot.
async fn default_schema_with_games(db: &mut PgConnection) -> sqlx::Result<Option<String>> {
    let sql = r#"
        SELECT CAST(nspname AS TEXT)
        FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
        WHERE relname IN ('games', 'globals', '_sqlx_migrations')
          AND has_table_privilege(pg_class.oid, 'SELECT')
          AND nspname IN (
              SELECT replace(btrim(entry, ' "'), '$user', current_user)
              FROM pg_settings, unnest(string_to_array(reset_val || ',public', ',')) AS entry
              WHERE name = 'search_path')
        GROUP BY nspname HAVING COUNT(*) = 3"#;
    with_query_timeout(sqlx::query_scalar(sql).fetch_optional(db)).await
}

async fn may_create(db: &mut PgConnection, schema: &str) -> sqlx::Result<bool> {
    let sql = "SELECT COALESCE(
                   (SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = $1),
                   has_database_privilege(current_database(), 'CREATE'))";
    with_query_timeout(sqlx::query_scalar(sql).bind(schema).fetch_one(db)).await
}

async fn create_if_missing(db: &mut PgConnection, schema: &str) -> anyhow::Result<LockKey> {
    // Check first, since `IF NOT EXISTS` needs the right to create schemas even if this exists.
    if schema_oid(db, schema).await?.is_none() {
        let create = format!("CREATE SCHEMA \"{schema}\"");
        with_query_timeout(sqlx::raw_sql(AssertSqlSafe(create)).execute(&mut *db)).await?;
    }
    if schema == "public" {
        return Ok(PUBLIC);
    }
    let number = schema_oid(db, schema).await?.context("the schema has been dropped")?;
    Ok(LockKey(PUBLIC.0 + number))
}

async fn schema_oid(db: &mut PgConnection, schema: &str) -> sqlx::Result<Option<i64>> {
    let sql = "SELECT CAST(oid AS BIGINT) FROM pg_namespace WHERE nspname = $1";
    with_query_timeout(sqlx::query_scalar(sql).bind(schema).fetch_optional(db)).await
}

/// Finds the access that some hosts grant to every new table. Supabase grants it to `anon`, whose
/// key is public, and its roles are named because their grants outlast the default privileges.
/// A deliberate grant to any other role, such as one for backups, is not listed.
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
    info!("Revoking access to the bot's tables from {}", roles(&grants).join(", "));
    Ok(())
}

/// Lists each unwanted grant on the bot's own tables, as a quoted table and role.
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
