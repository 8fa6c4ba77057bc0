//! What the bot asks of any one connection.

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
