//! The one connection that writes, with group commit.
//!
//! Writes that queue up share a transaction, and so one sync of the disk. Each [`Writes`] succeeds
//! or fails by itself, and no caller hears of success before the whole batch is on disk.

use std::fmt::Write;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, Sqlite, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::warn;

use crate::store::value::arguments;
use crate::store::{CommitError, CommitResult, Writes};

/// A commit costs half as much CPU as a tap, so under load this pause gathers several taps for
/// each. Tests in simulated time do without it.
const COMMIT_INTERVAL: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 10 });
/// How long deferred writes wait for a commit that they can share.
const MAX_DEFERRAL: Duration = Duration::from_millis(250);
const QUEUE_CAPACITY: usize = 4096;

pub struct Writer {
    awaited: mpsc::Sender<QueuedWrites>,
    deferred: mpsc::Sender<QueuedWrites>,
    stop: CancellationToken,
    task: TaskTracker,
}

struct QueuedWrites {
    writes: Writes,
    /// Deferred writes have nobody waiting for them.
    waiter: Option<oneshot::Sender<CommitResult>>,
}

impl Writer {
    pub async fn start(options: SqliteConnectOptions) -> sqlx::Result<Self> {
        let options = options
            // Otherwise what a user has deleted would linger in free pages.
            .pragma("secure_delete", "ON")
            // Savepoints keep their undo pages in the temporary store.
            .pragma("temp_store", "MEMORY")
            // Taps wait during a checkpoint, so each one is kept small.
            .pragma("wal_autocheckpoint", "400")
            .disable_statement_logging();
        let db = options.connect().await?;
        let (awaited, awaited_queue) = mpsc::channel(QUEUE_CAPACITY);
        let (deferred, deferred_queue) = mpsc::channel(QUEUE_CAPACITY);
        let stop = CancellationToken::new();
        let task = TaskTracker::new();
        task.spawn(run(db, awaited_queue, deferred_queue, stop.clone()));
        task.close();
        Ok(Self { awaited, deferred, stop, task })
    }

    pub async fn commit(&self, writes: Writes) -> CommitResult {
        let (waiter, result) = oneshot::channel();
        let queued = QueuedWrites { writes, waiter: Some(waiter) };
        self.awaited.send(queued).await.map_err(|_| sqlx::Error::PoolClosed)?;
        result.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    /// When the queue is full the writes are dropped, as a crash would drop them.
    pub fn commit_later(&self, writes: Writes) {
        self.deferred.try_send(QueuedWrites { writes, waiter: None }).ok();
    }

    /// Every commit takes the deferred writes with it, even one that has no writes of its own.
    pub async fn flush(&self) {
        self.commit(Writes::default()).await.ok();
    }

    /// Commits what is queued, and closes the connection.
    pub async fn close(&self) {
        self.stop.cancel();
        self.task.wait().await;
    }
}

async fn run(
    mut db: SqliteConnection,
    mut awaited: mpsc::Receiver<QueuedWrites>,
    mut deferred: mpsc::Receiver<QueuedWrites>,
    stop: CancellationToken,
) {
    let mut is_stopping = false;
    while !is_stopping {
        let mut arrived = Vec::new();
        let arrival = timeout(MAX_DEFERRAL, awaited.recv_many(&mut arrived, QUEUE_CAPACITY));
        stop.run_until_cancelled(arrival).await;
        is_stopping = stop.is_cancelled() || awaited.is_closed();
        arrived.extend(drain(&mut awaited));

        // Deferred writes go first, because a later commit may depend on them.
        let batch: Vec<_> = drain(&mut deferred).chain(arrived).collect();
        if batch.is_empty() {
            continue;
        }
        let next_commit = Instant::now() + COMMIT_INTERVAL;
        commit_and_notify(&mut db, batch).await;
        if Instant::now() < next_commit {
            sleep_until(next_commit).await;
        }
    }
    if let Err(error) = db.close().await {
        warn!("the database was not closed cleanly: {error}");
    }
}

fn drain<T>(queue: &mut mpsc::Receiver<T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| queue.try_recv().ok())
}

async fn commit_and_notify(db: &mut SqliteConnection, batch: Vec<QueuedWrites>) {
    let results = commit(db, &batch).await.unwrap_or_else(|error| vec![Err(error); batch.len()]);
    for (queued, result) in batch.into_iter().zip(results) {
        if let Some(waiter) = queued.waiter {
            // A waiter that has gone needs no answer.
            waiter.send(result).ok();
        }
    }
}

async fn commit(
    db: &mut SqliteConnection,
    batch: &[QueuedWrites],
) -> Result<Vec<CommitResult>, CommitError> {
    let mut transaction = db.begin_with("BEGIN IMMEDIATE; SAVEPOINT writes").await?;
    let mut results = Vec::new();
    for queued in batch {
        let result = execute(&mut transaction, &queued.writes).await?;
        if let Err(cause) = &result
            && let Err(error) = transaction.execute("ROLLBACK TO writes").await
        {
            // After some errors, such as a full disk, SQLite has rolled back the whole transaction.
            return Err(if cause.is_outage() { cause.clone() } else { error.into() });
        }
        results.push(result);
    }
    transaction.commit().await?;
    Ok(results)
}

/// Moves the savepoint up to here, and runs `writes`. All of that is sent as one query, because
/// each query costs a round trip to the connection's thread.
///
/// The outer error means that the savepoint has not moved, so the whole batch must fail.
async fn execute(db: &mut SqliteConnection, writes: &Writes) -> sqlx::Result<CommitResult> {
    const MOVE_SAVEPOINT: [&str; 2] = ["RELEASE writes", "SAVEPOINT writes"];

    let mut sql = MOVE_SAVEPOINT.join(";");
    let mut values = Vec::new();
    for statement in writes.statements() {
        sql.push(';');
        push_renumbered(&mut sql, &statement.sql, values.len());
        values.extend(&statement.values);
    }
    let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Sqlite>(values)?);
    let mut results = db.execute_many(query);
    for _ in MOVE_SAVEPOINT {
        results.try_next().await?;
    }
    for statement in writes.statements() {
        let rows_changed = match results.try_next().await {
            Ok(result) => result.unwrap_or_default().rows_affected(),
            Err(error) => return Ok(Err(error.into())),
        };
        if statement.is_conflict(rows_changed) {
            return Ok(Err(CommitError::Conflict));
        }
    }
    Ok(Ok(()))
}

/// A query's statements share one list of values, so each `$1` must skip the earlier values.
fn push_renumbered(query: &mut String, statement: &str, earlier_values: usize) {
    let mut parts = statement.split('$');
    query.extend(parts.next());
    for part in parts {
        let rest = part.trim_start_matches(|character: char| character.is_ascii_digit());
        let number: usize = part[..part.len() - rest.len()].parse().expect("a number follows `$`");
        write!(query, "${}{rest}", earlier_values + number).expect("a string takes any text");
    }
}
