//! Timeouts, settings and errors of one PostgreSQL connection.

use std::io::ErrorKind;
use std::time::Duration;

use sqlx::PgConnection;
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

/// PostgreSQL's error classes for a lost connection, lack of resources, a shutdown or startup, and
/// an internal error.
const TRANSIENT_CLASSES: [&str; 4] = ["08", "53", "57", "XX"];
/// Poolers use one transient code for every refusal, so only these words tell a permanent one from
/// an outage.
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
