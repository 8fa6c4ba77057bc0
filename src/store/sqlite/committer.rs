//! Owns the writing connection.
//!
//! Writes that queue up share one `BEGIN IMMEDIATE` transaction and so one sync of the disk. Each
//! is kept or lost by itself, and nobody hears of success before the whole batch is committed.

use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Executor, Sqlite, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::warn;

use crate::store::value::arguments;
use crate::store::{CommitError, Writes, writes};

/// A sync costs more than a tap. Under load, this gathers several taps for each. Tests in
/// simulated time have no real time to spare.
const BETWEEN_COMMITS: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 8 });
/// How long writes that nobody waits for may wait for a commit to share.
const LONGEST_DELAY: Duration = Duration::from_millis(250);
const QUEUE: usize = 4096;

type Outcome = Result<(), CommitError>;
type OutcomeSender = oneshot::Sender<Outcome>;

pub struct Committer {
    awaited: mpsc::Sender<(Writes, OutcomeSender)>,
    delayed: mpsc::Sender<Writes>,
    stop: CancellationToken,
    task: TaskTracker,
}

impl Committer {
    pub fn start(connection: SqliteConnection) -> Self {
        let (awaited, queue) = mpsc::channel(QUEUE);
        let (delayed, backlog) = mpsc::channel(QUEUE);
        let stop = CancellationToken::new();
        let task = TaskTracker::new();
        task.spawn(serve(connection, queue, backlog, stop.clone()));
        task.close();
        Self { awaited, delayed, stop, task }
    }

    pub async fn commit(&self, writes: Writes) -> Outcome {
        let (waiter, outcome) = oneshot::channel();
        self.awaited.send((writes, waiter)).await.map_err(|_| sqlx::Error::PoolClosed)?;
        outcome.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    /// Past the queue's limit they are dropped, as a crash would drop them.
    pub fn commit_later(&self, writes: Writes) {
        self.delayed.try_send(writes).ok();
    }

    /// Commits what is queued, and closes the connection.
    pub async fn close(&self) {
        self.stop.cancel();
        self.task.wait().await;
    }
}

async fn serve(
    mut db: SqliteConnection,
    mut awaited: mpsc::Receiver<(Writes, OutcomeSender)>,
    mut delayed: mpsc::Receiver<Writes>,
    stop: CancellationToken,
) {
    let mut is_stopping = false;
    while !is_stopping {
        let first = stop.run_until_cancelled(tokio::time::timeout(LONGEST_DELAY, awaited.recv()));
        let first = first.await.and_then(|first| first.unwrap_or_default());
        is_stopping = stop.is_cancelled() || awaited.is_closed();
        let (mut writes, waiters): (Vec<_>, Vec<_>) =
            first.into_iter().chain(std::iter::from_fn(|| awaited.try_recv().ok())).unzip();
        // These go first, since whoever commits may count on what they left for later.
        let mut batch: Vec<_> = std::iter::from_fn(|| delayed.try_recv().ok()).collect();
        let unawaited = batch.len();
        batch.append(&mut writes);
        if batch.is_empty() {
            continue;
        }
        let next_commit = Instant::now() + BETWEEN_COMMITS;
        let outcomes = match commit(&mut db, &batch).await {
            Ok(outcomes) => outcomes,
            Err(fault) => {
                // After some faults SQLite has rolled back by itself, and then refuses this.
                execute(&mut db, "ROLLBACK").await.ok();
                vec![Err(fault.into()); batch.len()]
            }
        };
        for (waiter, outcome) in waiters.into_iter().zip(outcomes.into_iter().skip(unawaited)) {
            // A listener that has gone needs no answer.
            waiter.send(outcome).ok();
        }
        if Instant::now() < next_commit {
            sleep_until(next_commit).await;
        }
    }
    if let Err(fault) = db.close().await {
        warn!("the database was not closed cleanly: {fault}");
    }
}

async fn commit(db: &mut SqliteConnection, batch: &[Writes]) -> sqlx::Result<Vec<Outcome>> {
    execute(db, "BEGIN IMMEDIATE").await?;
    let mut outcomes = vec![Ok(()); batch.len()];
    for group in writes::groups(batch) {
        let members: Vec<_> = group.iter().map(|&index| &batch[index]).collect();
        if members.len() > 1 && try_group(db, &members).await?.is_ok() {
            continue;
        }
        // One at a time, to find out whose fault it was.
        for (index, writes) in group.into_iter().zip(members) {
            outcomes[index] = try_group(db, &[writes]).await?;
        }
    }
    execute(db, "COMMIT").await?;
    Ok(outcomes)
}

/// The outer error is one that has ended the whole transaction.
async fn try_group(db: &mut SqliteConnection, group: &[&Writes]) -> sqlx::Result<Outcome> {
    let ran = run(db, group).await;
    if matches!(ran, Ok(true)) {
        return Ok(Ok(()));
    }
    match (execute(db, "ROLLBACK TO writes").await, ran) {
        (Ok(()), Ok(_)) => Ok(Err(CommitError::Conflict)),
        (Ok(()), Err(fault)) => Ok(Err(fault.into())),
        (Err(_), Err(fault)) | (Err(fault), Ok(_)) => Err(fault),
    }
}

/// Runs writes of one shape after a savepoint named `writes`, and says whether every guard held.
async fn run(db: &mut SqliteConnection, group: &[&Writes]) -> sqlx::Result<bool> {
    let statements = writes::merged(group);
    let mut sql = "SAVEPOINT writes".to_owned();
    for (statement, rows) in &statements {
        sql.extend([";", &statement.sql(rows, |_| "?")]);
    }
    let values = statements.iter().flat_map(|(_, rows)| rows).copied().flatten();
    let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Sqlite>(values)?);
    let mut results = db.execute_many(query);
    results.try_next().await?;
    for (statement, rows) in &statements {
        let changed = results.try_next().await?.map_or(0, |result| result.rows_affected());
        if !statement.holds(rows.len(), changed) {
            return Ok(false);
        }
    }
    Ok(true)
}

async fn execute(db: &mut SqliteConnection, sql: &'static str) -> sqlx::Result<()> {
    sqlx::query(sql).execute(db).await.map(drop)
}
