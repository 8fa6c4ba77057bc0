//! The advisory lock on serving a database, which one process has alone or several share.

use std::time::Duration;

use sqlx::{Connection, PgConnection};
use tokio::time::{sleep, timeout};

use super::{DatabaseServer, schema};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const TIME_TO_ANSWER: Duration = Duration::from_secs(10);

/// The server frees it when its connection ends, however that happens.
pub struct SessionLock {
    server: DatabaseServer,
    connection: PgConnection,
    /// The connection's name on the server. A process id alone could come again.
    session: String,
    pub is_shared: bool,
}

impl SessionLock {
    /// `None` while another process has it in a way that rules this out.
    pub async fn try_take(
        server: &DatabaseServer,
        is_shared: bool,
    ) -> anyhow::Result<Option<Self>> {
        let mut connection = server.connect().await?;
        let Some(key) = schema::prepare(&mut connection, &server.address).await? else {
            return Ok(None);
        };
        let take = "SELECT CASE WHEN $2 THEN pg_try_advisory_lock_shared($1) ELSE pg_try_advisory_lock($1) END,
                           concat(pid, ' ', backend_start)
                    FROM pg_stat_activity WHERE pid = pg_backend_pid()";
        let (is_taken, session): (bool, String) =
            sqlx::query_as(take).bind(key.0).bind(is_shared).fetch_one(&mut connection).await?;
        if is_taken {
            return Ok(Some(Self { server: server.clone(), connection, session, is_shared }));
        }
        connection.close().await?;
        Ok(None)
    }

    /// Watches the lock, and takes it again whenever its connection has failed. Returns only if
    /// another process was quicker.
    pub async fn lost(&mut self) {
        loop {
            sleep(LOOK_EVERY).await;
            let ping = timeout(TIME_TO_ANSWER, self.connection.ping()).await;
            if matches!(ping, Ok(Ok(()))) {
                continue;
            }
            // While the server cannot be asked, nothing says that the lock is gone.
            if self.is_still_held().await.unwrap_or(true) {
                continue;
            }
            match Self::try_take(&self.server, self.is_shared).await {
                Ok(Some(again)) => *self = again,
                Ok(None) => return,
                // The next look tries again.
                Err(_) => {}
            }
        }
    }

    /// A connection that has gone silent keeps the lock until the server gives up on it.
    async fn is_still_held(&self) -> anyhow::Result<bool> {
        let mut connection = self.server.connect().await?;
        let sql = "SELECT EXISTS (SELECT 1 FROM pg_stat_activity WHERE concat(pid, ' ', backend_start) = $1)";
        let is_open =
            sqlx::query_scalar(sql).bind(&self.session).fetch_one(&mut connection).await?;
        connection.close().await?;
        Ok(is_open)
    }
}
