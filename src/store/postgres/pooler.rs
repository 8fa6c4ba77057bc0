//! Detects a connection pooler in transaction mode, which the bot cannot use.
//!
//! The bot's advisory lock belongs to a session. Such a pooler shares sessions, so every process
//! would seem to hold the lock, and it would never be freed. This check runs before anything that
//! changes a session, even a prepared statement.

use std::time::Duration;

use anyhow::ensure;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};

use super::session::{with_query_timeout, with_timeout};

const TOO_MANY_CONNECTIONS: &str = "53300";
/// A pooler with a free session answers within this time.
const SESSION_TIMEOUT: Duration = Duration::from_secs(2);
/// The check is repeated, since on a busy pooler one round could pass by chance.
const CHECKS: usize = 3;

const REFUSAL: &str = "it is behind a pooler in transaction mode, which cannot keep the bot's lock. \
    Use the direct URL, or the pooler in session mode. That is DATABASE_UNPOOLED_URL on Railway, \
    port 5432 on Supabase, and the host without -pooler on Neon";

/// Fails if one connection sees several server sessions, or two connections see the same one.
/// Either shows a pooler in transaction mode.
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
        // If the second connection gets no session while the first is idle, the first keeps its
        // own.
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
