//! A process's connections to the server.
//!
//! Changes do not share transactions here. The server shares the disk's syncs among them, and
//! shared transactions would lock rows in different orders in different processes.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgPoolOptions;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tracing::debug;

use super::{DatabaseServer, MIGRATOR};
use crate::store::value::{Row, Value, arguments};
use crate::store::writes::Statement;
use crate::store::{CommitError, Result, Writes};

const POOL: u32 = 8;
/// How long to wait for a connection before apologising to the player.
const TIME_TO_ACQUIRE: Duration = Duration::from_secs(3);
/// After this a server that has gone silent is given up on.
const TIME_TO_ANSWER: Duration = Duration::from_secs(10);
/// A connection that has lain idle for longer may have been cut.
const TRUSTED_WHILE_IDLE: Duration = Duration::from_secs(1);
/// Writes that nobody waits for get this much of the pool.
const DELAYED_AT_ONCE: usize = 3;
/// They are harmless to lose, so they need not wait for the disk.
const BEGIN_UNSYNCED: &str = "BEGIN; SET LOCAL synchronous_commit = off";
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
            .connect_lazy_with(server.address.options.clone());
        let (delayed, queue) = mpsc::channel(QUEUE);
        tokio::spawn(commit_delayed(pool.clone(), queue));
        Ok(Self { pool, delayed })
    }

    pub async fn read(&self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Postgres>(values)?);
        let mut db = self.pool.acquire().await?;
        match timeout(TIME_TO_ANSWER, query.map(Row::Postgres).fetch_all(&mut *db)).await {
            Ok(rows) => rows,
            Err(_) => Err(abandon(db)),
        }
    }

    pub async fn commit(&self, writes: &Writes) -> Outcome {
        commit(&self.pool, writes, "BEGIN").await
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
    let mut under_way = FuturesUnordered::new();
    loop {
        tokio::select! {
            Some(()) = under_way.next() => {}
            next = queue.recv(), if under_way.len() < DELAYED_AT_ONCE => match next {
                Some(Delayed::Writes(writes)) => under_way.push(commit_unsynced(&pool, writes)),
                Some(Delayed::Flush(done)) => {
                    while under_way.next().await.is_some() {}
                    done.send(()).ok();
                }
                None => return,
            },
        }
    }
}

async fn commit_unsynced(pool: &PgPool, writes: Writes) {
    if let Err(fault) = commit(pool, &writes, BEGIN_UNSYNCED).await {
        debug!("a write that could wait was dropped: {fault}");
    }
}

async fn commit(pool: &PgPool, writes: &Writes, begin: &'static str) -> Outcome {
    let mut db = pool.acquire().await?;
    let Ok(outcome) = timeout(TIME_TO_ANSWER, transact(&mut db, writes, begin)).await else {
        return Err(abandon(db).into());
    };
    match outcome {
        Err(CommitError::Database(fault)) if is_deadlock(&fault) => Err(CommitError::Conflict),
        other => other,
    }
}

async fn transact(db: &mut PgConnection, writes: &Writes, begin: &'static str) -> Outcome {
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

async fn run(db: &mut PgConnection, statement: &Statement) -> Outcome {
    let values = arguments::<Postgres>(&statement.values)?;
    let result = sqlx::query_with(AssertSqlSafe(&*statement.sql), values).execute(db).await?;
    if statement.is_conflict(result.rows_affected()) {
        return Err(CommitError::Conflict);
    }
    Ok(())
}

fn is_deadlock(fault: &sqlx::Error) -> bool {
    let code = fault.as_database_error().and_then(|error| error.code());
    code.as_deref() == Some(DEADLOCK)
}

/// The pool would wait for a silent connection for ever, and keep its place meanwhile.
fn abandon(db: PoolConnection<Postgres>) -> sqlx::Error {
    drop(db.detach());
    sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())
}
