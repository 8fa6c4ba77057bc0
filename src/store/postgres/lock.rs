//! The advisory lock on serving a schema, which is either exclusive or shared.
//!
//! The server frees the lock when its session ends, and the holder may not find out. So an
//! exclusive holder stops after [`TRUSTED_FOR`] without a reply, and its successor waits longer.

use std::time::Duration;

use sqlx::{Connection, PgConnection};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::DatabaseServer;
use super::schema::{self, LockKey};
use super::session::{self, is_transient, with_query_timeout};

const CONFIRM_INTERVAL: Duration = Duration::from_secs(2);
/// A shared holder pings only to stop the server from ending an idle session.
const SHARED_CONFIRM_INTERVAL: Duration = Duration::from_secs(6);
const TRUSTED_FOR: Duration = Duration::from_secs(5);
/// By this time, a holder that lost its connection has stopped serving.
pub const HANDOVER: Duration = Duration::from_secs(6);
/// The server ends an idle session, since a proxy can answer keepalives for a dead process.
const IDLE_TIMEOUTS: [(&str, &str); 2] =
    [("idle_session_timeout", "10s"), ("idle_in_transaction_session_timeout", "10s")];
const RETRY_INTERVAL: Duration = Duration::from_millis(250);
/// The server repeats the attempt itself, so a standby makes only one transaction in four seconds.
const TRIES_PER_QUERY: i32 = 16;
const MIGRATION_RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub struct SessionLock {
    pub server: DatabaseServer,
    connection: PgConnection,
    pub is_shared: bool,
    /// The last time at which the lock was known to be held.
    confirmed_at: Instant,
}

impl SessionLock {
    /// Migrates the schema if needed, and takes the lock. `None` if another process blocks either.
    pub async fn try_take(
        server: &DatabaseServer,
        is_shared: bool,
    ) -> anyhow::Result<Option<Self>> {
        let mut lock = Self::connect(server, is_shared).await?;
        if let Some(key) = schema::prepare(&mut lock.connection, &server.address).await?
            && lock.try_lock(key, 1).await?
        {
            return Ok(Some(lock));
        }
        lock.connection.close().await?;
        Ok(None)
    }

    /// Like [`Self::try_take`], but waits until no other process blocks it.
    pub async fn take(server: &DatabaseServer, is_shared: bool) -> anyhow::Result<Self> {
        let mut lock = Self::connect(server, is_shared).await?;
        let key = loop {
            match schema::prepare(&mut lock.connection, &server.address).await? {
                Some(key) => break key,
                None => sleep(MIGRATION_RETRY_INTERVAL).await,
            }
        };
        while !lock.try_lock(key, TRIES_PER_QUERY).await? {}
        Ok(lock)
    }

    /// Keeps the lock alive, and returns when it may have been lost to another process.
    pub async fn lost(&mut self) {
        loop {
            // A shared holder is safe beside others, so it keeps serving while it reconnects.
            let is_held = if self.is_shared {
                sleep_until(self.confirmed_at + SHARED_CONFIRM_INTERVAL).await;
                self.confirm().await
            } else {
                sleep_until(self.confirmed_at + CONFIRM_INTERVAL).await;
                timeout_at(self.confirmed_at + TRUSTED_FOR, self.confirm()).await.unwrap_or(false)
            };
            if !is_held {
                return;
            }
        }
    }

    async fn connect(server: &DatabaseServer, is_shared: bool) -> anyhow::Result<Self> {
        let mut connection = server.connect().await?;
        session::set(&mut connection, &IDLE_TIMEOUTS).await?;
        Ok(Self { server: server.clone(), connection, is_shared, confirmed_at: Instant::now() })
    }

    async fn try_lock(&mut self, key: LockKey, tries: i32) -> sqlx::Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT FROM generate_series(1, $3) AS try
                       WHERE CASE
                           WHEN try > 1 AND pg_sleep($4) IS NULL THEN FALSE
                           WHEN $2 THEN pg_try_advisory_lock_shared($1)
                           ELSE pg_try_advisory_lock($1) END)";
        let query = sqlx::query_scalar(sql).bind(key.0).bind(self.is_shared);
        let query = query.bind(tries).bind(RETRY_INTERVAL.as_secs_f64());
        let is_taken: bool = with_query_timeout(query.fetch_one(&mut self.connection)).await?;
        if is_taken {
            // Ping to set `confirmed_at`, since the query does not say when it took the lock.
            self.ping().await?;
        }
        Ok(is_taken)
    }

    /// Checks that the lock is held, or else reconnects and retakes it, however long that takes.
    async fn confirm(&mut self) -> bool {
        if self.ping().await.is_ok() {
            return true;
        }
        loop {
            match Self::try_take(&self.server, self.is_shared).await {
                Ok(Some(again)) => {
                    *self = again;
                    return true;
                }
                Err(error) if is_transient(&error) => sleep(RETRY_INTERVAL).await,
                Ok(None) | Err(_) => return false,
            }
        }
    }

    /// Runs a real query, because a pooler might answer a protocol ping itself.
    async fn ping(&mut self) -> sqlx::Result<()> {
        let asked_at = Instant::now();
        with_query_timeout(sqlx::raw_sql("SELECT 1").execute(&mut self.connection)).await?;
        self.confirmed_at = asked_at;
        Ok(())
    }
}
