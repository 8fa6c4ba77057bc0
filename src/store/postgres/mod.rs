//! PostgreSQL: any number of processes, each with a pool, and a transaction for each change.
//! The server groups disk syncs itself, and batched changes could lock rows in conflicting orders.

mod address;
mod encryption;
mod lock;
pub mod schema;
mod server;
mod session;

use std::time::Duration;

use anyhow::Context;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tracing::debug;

use self::session::{with_query_timeout, with_timeout};
use crate::store::value::{DbRow, DbValue, arguments};
use crate::store::writes::Statement;
use crate::store::{CommitError, CommitResult, Result, Writes};
pub use address::is_postgres_variable;
pub use lock::{HANDOVER, SessionLock};
pub use server::{DatabaseServer, PostgresSettings};
pub use session::is_transient;

/// How long to wait for a connection before apologising to the player.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection that has been idle for longer is pinged before use, since it may have been cut.
const PING_AFTER_IDLE: Duration = Duration::from_secs(1);
/// This is short enough to skip three dead connections within [`ACQUIRE_TIMEOUT`].
const PING_TIMEOUT: Duration = Duration::from_millis(700);
/// Deferred writes may use a third of the pool's connections.
const DEFERRED_SHARE: u32 = 3;
/// Deferred writes are harmless to lose, so their commits do not wait for the disk.
const BEGIN_UNSYNCED: &str = "BEGIN; SET LOCAL synchronous_commit = off";
const QUEUE_CAPACITY: usize = 4096;
const DEADLOCK: &str = "40P01";

/// These timeouts free the locks of a machine that dies in a transaction.
const TIMEOUTS: [(&str, &str); 2] =
    [("lock_timeout", "3s"), ("idle_in_transaction_session_timeout", "10s")];

pub struct PostgresConnections {
    pool: PgPool,
    deferred: mpsc::Sender<Deferred>,
}

enum Deferred {
    Writes(Writes),
    /// The sender is notified when every earlier write has been tried.
    Flush(oneshot::Sender<()>),
}

impl PostgresConnections {
    pub async fn open(server: &DatabaseServer) -> anyhow::Result<Self> {
        let mut connection = server.connect().await?;
        let prepared = schema::prepare(&mut connection, &server.address).await?;
        prepared
            .context("it must be migrated, and an older release is serving it. Stop it first")?;
        connection.close().await?;
        let pool = pool(server);
        let (deferred, queue) = mpsc::channel(QUEUE_CAPACITY);
        tokio::spawn(commit_deferred(pool.clone(), queue));
        Ok(Self { pool, deferred })
    }

    pub async fn read(&self, sql: &str, values: &[DbValue]) -> Result<Vec<DbRow>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Postgres>(values)?);
        let mut db = self.pool.acquire().await?;
        let rows = with_query_timeout(query.map(DbRow::Postgres).fetch_all(&mut *db)).await;
        release(db);
        rows
    }

    pub async fn commit(&self, writes: &Writes) -> CommitResult {
        commit(&self.pool, writes, "BEGIN").await
    }

    /// When the queue is full the writes are dropped, as a crash would drop them.
    pub fn commit_later(&self, writes: Writes) {
        self.deferred.try_send(Deferred::Writes(writes)).ok();
    }

    pub async fn flush(&self) {
        let (done, has_been_done) = oneshot::channel();
        if self.deferred.send(Deferred::Flush(done)).await.is_ok() {
            has_been_done.await.ok();
        }
    }

    pub async fn close(&self) {
        self.flush().await;
        self.pool.close().await;
    }
}

fn pool(server: &DatabaseServer) -> PgPool {
    let options = server.address.options.clone();
    let besides_the_lock = server.connections - 1;
    let server = server.clone();
    PgPoolOptions::new()
        .max_connections(besides_the_lock)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .after_connect(move |db, _| {
            let server = server.clone();
            Box::pin(async move {
                server.set_up(db).await?;
                session::set(db, &TIMEOUTS).await
            })
        })
        .before_acquire(|db, state| {
            Box::pin(async move {
                if state.idle_for > PING_AFTER_IDLE {
                    with_timeout(PING_TIMEOUT, db.ping()).await?;
                }
                Ok(true)
            })
        })
        .connect_lazy_with(options)
}

async fn commit_deferred(pool: PgPool, mut queue: mpsc::Receiver<Deferred>) {
    let at_once = pool.options().get_max_connections().div_ceil(DEFERRED_SHARE) as usize;
    let mut under_way = FuturesUnordered::new();
    loop {
        tokio::select! {
            Some(()) = under_way.next() => {}
            next = queue.recv(), if under_way.len() < at_once => match next {
                Some(Deferred::Writes(writes)) => under_way.push(commit_unsynced(&pool, writes)),
                Some(Deferred::Flush(done)) => {
                    while under_way.next().await.is_some() {}
                    done.send(()).ok();
                }
                None => return,
            },
        }
    }
}

async fn commit_unsynced(pool: &PgPool, writes: Writes) {
    if let Err(error) = commit(pool, &writes, BEGIN_UNSYNCED).await {
        debug!("dropped a deferred write: {error}");
    }
}

async fn commit(pool: &PgPool, writes: &Writes, begin: &'static str) -> CommitResult {
    let mut db = pool.acquire().await?;
    let answered = with_query_timeout(transact(&mut db, writes, begin).map(Ok)).await;
    release(db);
    match answered? {
        Err(CommitError::Database(error)) if is_deadlock(&error) => Err(CommitError::Conflict),
        other => other,
    }
}

async fn transact(db: &mut PgConnection, writes: &Writes, begin: &'static str) -> CommitResult {
    // A single statement is a transaction by itself.
    if let [statement] = writes.statements() {
        return run(db, statement).await;
    }
    let mut transaction = db.begin_with(begin).await?;
    for statement in writes.statements() {
        if let Err(error) = run(&mut transaction, statement).await {
            transaction.rollback().await?;
            return Err(error);
        }
    }
    Ok(transaction.commit().await?)
}

async fn run(db: &mut PgConnection, statement: &Statement) -> CommitResult {
    let values = arguments::<Postgres>(&statement.values)?;
    let result = sqlx::query_with(AssertSqlSafe(&*statement.sql), values).execute(db).await?;
    if statement.is_conflict(result.rows_affected()) {
        return Err(CommitError::Conflict);
    }
    Ok(())
}

fn is_deadlock(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.as_deref() == Some(DEADLOCK)
}

/// Returns a connection to the pool, with a timeout since the pool's ping could wait for ever.
fn release(mut db: PoolConnection<Postgres>) {
    tokio::spawn(timeout(ACQUIRE_TIMEOUT, db.return_to_pool()));
}
