//! One PostgreSQL connection: its timeouts, settings and errors, and whether a pooler is in the way.

use std::io::ErrorKind;
use std::time::Duration;

use anyhow::ensure;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};
use tokio::time::timeout;

/// sqlx has no timeout of its own, and would wait for ever on a silent server.
const QUERY_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn with_query_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    with_timeout(QUERY_TIMEOUT, work).await
}

pub async fn with_timeout<T>(
    time: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    timeout(time, work).await.unwrap_or_else(|_| Err(sqlx::Error::Io(ErrorKind::TimedOut.into())))
}

/// Changes the session's settings, and skips those that an older server does not have. They are not
/// sent with the login, where PgBouncer would refuse them.
pub async fn set(db: &mut PgConnection, settings: &[(&str, &str)]) -> sqlx::Result<()> {
    let (names, values): (Vec<&str>, Vec<&str>) = settings.iter().copied().unzip();
    let sql = "SELECT set_config(name, value, FALSE) FROM unnest($1, $2) AS wanted (name, value)
               WHERE current_setting(name, TRUE) IS NOT NULL";
    with_query_timeout(sqlx::query(sql).bind(names).bind(values).execute(db)).await?;
    Ok(())
}

/// PostgreSQL's error classes: lost connection, no resources, shutdown or startup, internal error.
const TRANSIENT_CLASSES: [&str; 4] = ["08", "53", "57", "XX"];
/// Poolers use one code for every refusal, so only these words tell a permanent one from an outage.
const PERMANENT_ERROR_WORDS: [&str; 7] = [
    "authentication",
    "password",
    "no such",
    "not found",
    "not allowed",
    "required",
    "unsupported",
];

/// Whether a retry could succeed.
pub fn is_transient(error: &anyhow::Error) -> bool {
    // Use the innermost error, since a migration's error wraps the real cause.
    match error.chain().filter_map(|cause| cause.downcast_ref()).last() {
        // A rejected certificate is reported as invalid data.
        Some(sqlx::Error::Io(error)) => {
            !matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::PermissionDenied)
        }
        Some(sqlx::Error::Database(refusal)) => {
            let code = refusal.code().unwrap_or_default();
            let message = refusal.message().to_lowercase();
            TRANSIENT_CLASSES.iter().any(|class| code.starts_with(class))
                && !PERMANENT_ERROR_WORDS.iter().any(|words| message.contains(words))
        }
        Some(sqlx::Error::PoolTimedOut) => true,
        _ => false,
    }
}

const TOO_MANY_CONNECTIONS: &str = "53300";
/// A pooler with a free session answers within this time.
const SESSION_TIMEOUT: Duration = Duration::from_secs(2);
/// The check is repeated, since on a busy pooler one round could pass by chance.
const CHECKS: usize = 3;

const REFUSAL: &str = "it is behind a pooler in transaction mode, which cannot keep the bot's lock. \
    Use the direct URL, or the pooler in session mode. That is DATABASE_UNPOOLED_URL on Railway, \
    port 5432 on Supabase, and the host without -pooler on Neon";

/// Refuses a pooler in transaction mode. It shares sessions, so every process would seem to hold the
/// bot's advisory lock. Call this before anything changes the session, even a prepared statement.
pub async fn ensure_session_is_kept(
    db: &mut PgConnection,
    options: &PgConnectOptions,
) -> anyhow::Result<()> {
    let own = with_query_timeout(session(db)).await?;
    let mut second = match with_query_timeout(options.connect()).await {
        Ok(second) => second,
        // The server refused a second session, so each connection has its own.
        Err(sqlx::Error::Database(refusal))
            if refusal.code().as_deref() == Some(TOO_MANY_CONNECTIONS) =>
        {
            return Ok(());
        }
        Err(error) => return Err(error.into()),
    };
    for _ in 0..CHECKS {
        let two_in_a_row =
            [with_query_timeout(session(db)).await?, with_query_timeout(session(db)).await?];
        ensure!(two_in_a_row == [own; 2], REFUSAL);
        // If the second connection gets no session, the idle first one is keeping its own.
        let Ok(other) = with_timeout(SESSION_TIMEOUT, session(&mut second)).await else {
            return Ok(());
        };
        ensure!(other != own, REFUSAL);
    }
    Ok(second.close().await?)
}

async fn session(db: &mut PgConnection) -> sqlx::Result<i32> {
    sqlx::raw_sql("SELECT pg_backend_pid()").fetch_one(db).await?.try_get(0)
}
