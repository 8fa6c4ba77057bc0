//! What the bot asks of any one connection.

use std::io::ErrorKind;
use std::time::Duration;

use sqlx::PgConnection;
use tokio::time::timeout;

/// After this a server that has gone silent is given up on. sqlx would wait for ever.
const TIME_TO_ANSWER: Duration = Duration::from_secs(10);

pub async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    within(TIME_TO_ANSWER, work).await
}

pub async fn within<T>(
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
    in_time(sqlx::query(sql).bind(names).bind(values).execute(db)).await?;
    Ok(())
}
