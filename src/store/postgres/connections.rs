//! A process's connections to the server.
//!
//! Changes do not share transactions here. The server shares the disk's syncs among them, and
//! shared transactions would lock rows in different orders in different processes.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tracing::debug;

use super::{DatabaseServer, MIGRATOR};
use crate::store::value::{Row, Value, arguments};
use crate::store::{CommitError, Result, Writes, writes};

const POOL: u32 = 8;
/// How long to wait for a connection before apologising to the player.
const TIME_TO_ACQUIRE: Duration = Duration::from_secs(3);
/// After this a server that has gone silent is given up on.
const TIME_TO_ANSWER: Duration = Duration::from_secs(10);
/// A connection that has lain idle for longer may have been cut.
const TRUSTED_WHILE_IDLE: Duration = Duration::from_secs(1);
/// Lets writes that nobody waits for gather into groups.
const BETWEEN_BATCHES: Duration = Duration::from_millis(50);
const QUEUE: usize = 4096;
const DEADLOCK: &str = "40P01";

/// A machine that dies in a transaction must not keep its rows locked.
const SESSION: &str = "SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '10s'";

type Outcome = std::result::Result<(), CommitError>;

pub struct Connections {
    pool: PgPool,
    delayed: mpsc::Sender<Delayed>,
}

enum Delayed {
    Writes(Writes),
    /// It hears when all before it has been tried.
    Flush(oneshot::Sender<()>),
}

impl Connections {
    /// sqlx migrates under a lock, so several processes may do this together.
    pub async fn open(server: &DatabaseServer) -> anyhow::Result<Self> {
        let mut connection = server.connect().await?;
        MIGRATOR.run(&mut connection).await?;
        connection.close().await?;
        let pool = PgPoolOptions::new()
            .max_connections(POOL)
            .acquire_timeout(TIME_TO_ACQUIRE)
            .test_before_acquire(false)
            .after_connect(|db, _| Box::pin(async { db.execute(SESSION).await.map(drop) }))
            .before_acquire(|db, state| {
                Box::pin(async move {
                    if state.idle_for > TRUSTED_WHILE_IDLE {
                        db.ping().await?;
                    }
                    Ok(true)
                })
            })
            .connect_lazy_with(server.options.clone());
        let (delayed, queue) = mpsc::channel(QUEUE);
        tokio::spawn(commit_delayed(pool.clone(), queue));
        Ok(Self { pool, delayed })
    }

    pub async fn read(&self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Postgres>(values)?);
        let mut db = self.pool.acquire().await?;
        let rows =
            tokio::time::timeout(TIME_TO_ANSWER, query.map(Row::Postgres).fetch_all(&mut *db))
                .await;
        rows.map_err(|_| abandon(db))?
    }

    pub async fn commit(&self, writes: &Writes) -> Outcome {
        commit(&self.pool, &[writes]).await
    }

    /// Past the queue's limit they are dropped, as a crash would drop them.
    pub fn commit_later(&self, writes: Writes) {
        self.delayed.try_send(Delayed::Writes(writes)).ok();
    }

    pub async fn flush(&self) {
        let (done, has_been_done) = oneshot::channel();
        if self.delayed.send(Delayed::Flush(done)).await.is_ok() {
            has_been_done.await.ok();
        }
    }

    pub async fn close(&self) {
        self.flush().await;
        self.pool.close().await;
    }
}

async fn commit_delayed(pool: PgPool, mut queue: mpsc::Receiver<Delayed>) {
    let mut taken = Vec::new();
    while queue.recv_many(&mut taken, QUEUE).await > 0 {
        let mut batch = Vec::new();
        let mut flushes = Vec::new();
        for delayed in taken.drain(..) {
            match delayed {
                Delayed::Writes(writes) => batch.push(writes),
                Delayed::Flush(done) => flushes.push(done),
            }
        }
        if let Err(fault) = commit_batch(&pool, &batch).await {
            debug!("some writes that could wait were dropped: {fault}");
        }
        flushes.into_iter().for_each(|done| _ = done.send(()));
        tokio::time::sleep(BETWEEN_BATCHES).await;
    }
}

/// The server refuses a group that writes one row twice, so that is tried again singly.
async fn commit_batch(pool: &PgPool, batch: &[Writes]) -> Outcome {
    for group in writes::groups(batch) {
        let members: Vec<_> = group.iter().map(|&index| &batch[index]).collect();
        if commit(pool, &members).await.is_err() {
            for writes in members {
                match commit(pool, &[writes]).await {
                    // A refusal, such as for a locked row, is no reason to drop the others.
                    Err(CommitError::Database(fault)) if fault.as_database_error().is_some() => {
                        debug!("a write that could wait was dropped: {fault}")
                    }
                    other => other?,
                }
            }
        }
    }
    Ok(())
}

async fn commit(pool: &PgPool, group: &[&Writes]) -> Outcome {
    let mut db = pool.acquire().await?;
    let held = tokio::time::timeout(TIME_TO_ANSWER, transact(&mut db, group)).await;
    match held.map_err(|_| abandon(db))? {
        Ok(true) => Ok(()),
        Ok(false) => Err(CommitError::Conflict),
        Err(sqlx::Error::Database(error)) if error.code().as_deref() == Some(DEADLOCK) => {
            Err(CommitError::Conflict)
        }
        Err(fault) => Err(fault.into()),
    }
}

/// Says whether every guard held. A single statement is a transaction by itself.
async fn transact(db: &mut PgConnection, group: &[&Writes]) -> Result<bool> {
    if group[0].statements().len() == 1 {
        return run(db, group).await;
    }
    let mut transaction = db.begin().await?;
    let held = run(&mut transaction, group).await?;
    if held {
        transaction.commit().await?
    } else {
        transaction.rollback().await?
    }
    Ok(held)
}

async fn run(db: &mut PgConnection, group: &[&Writes]) -> Result<bool> {
    for (statement, rows) in writes::merged(group) {
        let sql = AssertSqlSafe(statement.sql(&rows, |number| format!("${number}")));
        let query = sqlx::query_with(sql, arguments::<Postgres>(rows.iter().copied().flatten())?);
        if !statement.holds(rows.len(), query.execute(&mut *db).await?.rows_affected()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The pool would wait for a silent connection for ever, and keep its place meanwhile.
fn abandon(db: PoolConnection<Postgres>) -> sqlx::Error {
    drop(db.detach());
    sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())
}
