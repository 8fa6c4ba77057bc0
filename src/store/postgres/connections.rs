//! A process's connections to the server.
//!
//! Changes do not share transactions here. The server shares the disk's syncs among them, and
//! shared transactions would lock rows in different orders in different processes.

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

use super::session::{self, in_time, within};
use super::{DatabaseServer, schema};
use crate::store::value::{Row, Value, arguments};
use crate::store::writes::Statement;
use crate::store::{CommitError, Result, Writes};

/// How long to wait for a connection before apologising to the player.
const TIME_TO_ACQUIRE: Duration = Duration::from_secs(3);
/// A connection that has lain idle for longer may have been cut.
const TRUSTED_WHILE_IDLE: Duration = Duration::from_secs(1);
/// Short enough to get past three dead connections before the player is apologised to.
const TIME_TO_PING: Duration = Duration::from_millis(700);
/// Writes that nobody waits for get one in so many of the pool's connections.
const DELAYED_SHARE: u32 = 3;
/// They are harmless to lose, so they need not wait for the disk.
const BEGIN_UNSYNCED: &str = "BEGIN; SET LOCAL synchronous_commit = off";
const QUEUE: usize = 4096;
const DEADLOCK: &str = "40P01";

/// A machine that dies in a transaction must not keep its rows locked.
const TIMEOUTS: [(&str, &str); 2] =
    [("lock_timeout", "3s"), ("idle_in_transaction_session_timeout", "10s")];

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
    pub async fn open(server: &DatabaseServer) -> anyhow::Result<Self> {
        let mut connection = server.connect().await?;
        let prepared = schema::prepare(&mut connection, &server.address).await?;
        prepared
            .context("it must be migrated, and an older release is serving it. Stop it first")?;
        connection.close().await?;
        let pool = pool(server);
        let (delayed, queue) = mpsc::channel(QUEUE);
        tokio::spawn(commit_delayed(pool.clone(), queue));
        Ok(Self { pool, delayed })
    }

    pub async fn read(&self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Postgres>(values)?);
        let mut db = self.pool.acquire().await?;
        let rows = in_time(query.map(Row::Postgres).fetch_all(&mut *db)).await;
        give_back(db);
        rows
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

fn pool(server: &DatabaseServer) -> PgPool {
    let options = server.address.options.clone();
    let besides_the_lock = server.connections - 1;
    let server = server.clone();
    PgPoolOptions::new()
        .max_connections(besides_the_lock)
        .acquire_timeout(TIME_TO_ACQUIRE)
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
                if state.idle_for > TRUSTED_WHILE_IDLE {
                    within(TIME_TO_PING, db.ping()).await?;
                }
                Ok(true)
            })
        })
        .connect_lazy_with(options)
}

async fn commit_delayed(pool: PgPool, mut queue: mpsc::Receiver<Delayed>) {
    let at_once = pool.options().get_max_connections().div_ceil(DELAYED_SHARE) as usize;
    let mut under_way = FuturesUnordered::new();
    loop {
        tokio::select! {
            Some(()) = under_way.next() => {}
            next = queue.recv(), if under_way.len() < at_once => match next {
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
    let answered = in_time(transact(&mut db, writes, begin).map(Ok)).await;
    give_back(db);
    match answered? {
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

/// The pool pings a connection that comes back. Left to itself it would wait for a silent one for
/// ever, and keep its place meanwhile.
fn give_back(mut db: PoolConnection<Postgres>) {
    tokio::spawn(timeout(TIME_TO_ACQUIRE, db.return_to_pool()));
}
