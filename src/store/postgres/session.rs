//! Timeouts, settings and errors of one PostgreSQL connection.

use std::io::ErrorKind;
use std::time::Duration;

use sqlx::PgConnection;
use tokio::time::timeout;

/// After this a server that has gone silent is given up on. sqlx would wait for ever.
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

/// The classes of code for a lost connection, a lack of room, a stop or start, and an inner fault.
const TRANSIENT_CLASSES: [&str; 4] = ["08", "53", "57", "XX"];
/// Poolers give all their refusals one such code, and only the words tell these from an outage.
const PERMANENT_ERROR_WORDS: [&str; 7] = [
    "authentication",
    "password",
    "no such",
    "not found",
    "not allowed",
    "required",
    "unsupported",
];

/// Whether waiting could mend it.
pub fn is_transient(error: &anyhow::Error) -> bool {
    // An error of the migrator's wraps the one that says what happened.
    match error.chain().filter_map(|cause| cause.downcast_ref()).last() {
        // A certificate that is refused comes as invalid data.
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
