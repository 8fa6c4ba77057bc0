//! Recognises a pooler that lends a session for only a transaction at a time.
//!
//! The bot's lock belongs to its session. Such a pooler would show it to every process as its own,
//! and keep it when they had all gone. So this check comes before anything that leaves a trace,
//! even a prepared statement.

use std::time::Duration;

use anyhow::ensure;
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};

use super::session::{with_query_timeout, with_timeout};

const TOO_MANY_CONNECTIONS: &str = "53300";
/// A pooler that has a session to spare has lent it by then.
const SESSION_TIMEOUT: Duration = Duration::from_secs(2);
/// Other clients of a busy pooler could make one look come out right by chance.
const CHECKS: usize = 3;

const REFUSAL: &str = "it is behind a pooler in transaction mode, which cannot keep the bot's lock. \
    Use the direct URL, or the pooler in session mode. That is DATABASE_UNPOOLED_URL on Railway, \
    port 5432 on Supabase, and the host without -pooler on Neon";

/// A pooler that lends its sessions in turn gives one connection several. One that lends the last
/// used gives two connections the same.
pub async fn ensure_session_is_kept(
    db: &mut PgConnection,
    options: &PgConnectOptions,
) -> anyhow::Result<()> {
    let own = with_query_timeout(session(db)).await?;
    let mut second = match with_query_timeout(options.connect()).await {
        Ok(second) => second,
        // Only a second session would have counted against the server's limit.
        Err(sqlx::Error::Database(refusal))
            if refusal.code().as_deref() == Some(TOO_MANY_CONNECTIONS) =>
        {
            return Ok(());
        }
        Err(error) => return Err(error.into()),
    };
    for _ in 0..CHECKS {
        let twice_running =
            [with_query_timeout(session(db)).await?, with_query_timeout(session(db)).await?];
        ensure!(twice_running == [own; 2], REFUSAL);
        // If the pooler has none to lend while the first lies idle, that one is kept for its client.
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
