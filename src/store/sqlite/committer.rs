//! Owns the writing connection.
//!
//! Writes that queue up share one `BEGIN IMMEDIATE` transaction and so one sync of the disk. Each
//! is kept or lost by itself, and nobody hears of success before the whole batch is committed.

use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Executor, Sqlite, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::warn;

use crate::store::value::arguments;
use crate::store::{CommitError, Writes};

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

    /// Every commit takes the delayed writes with it, even one that has nothing of its own.
    pub async fn flush(&self) {
        self.commit(Writes::default()).await.ok();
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
        let mut waiting = Vec::new();
        let arrival = timeout(LONGEST_DELAY, awaited.recv_many(&mut waiting, QUEUE));
        stop.run_until_cancelled(arrival).await;
        is_stopping = stop.is_cancelled() || awaited.is_closed();
        while let Ok(request) = awaited.try_recv() {
            waiting.push(request);
        }
        // These go first, since whoever commits may count on what they left for later.
        let mut batch = Vec::new();
        while let Ok(writes) = delayed.try_recv() {
            batch.push((writes, None));
        }
        batch.extend(waiting.into_iter().map(|(writes, waiter)| (writes, Some(waiter))));
        if batch.is_empty() {
            continue;
        }
        let next_commit = Instant::now() + BETWEEN_COMMITS;
        commit_and_answer(&mut db, batch).await;
        if Instant::now() < next_commit {
            sleep_until(next_commit).await;
        }
    }
    if let Err(fault) = db.close().await {
        warn!("the database was not closed cleanly: {fault}");
    }
}

async fn commit_and_answer(db: &mut SqliteConnection, batch: Vec<(Writes, Option<OutcomeSender>)>) {
    let (batch, waiters): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
    let outcomes = match commit(db, &batch).await {
        Ok(outcomes) => outcomes,
        Err(fault) => {
            // After some faults SQLite has rolled back by itself, and then refuses this.
            execute(db, "ROLLBACK").await.ok();
            vec![Err(fault); batch.len()]
        }
    };
    for (waiter, outcome) in waiters.into_iter().zip(outcomes) {
        if let Some(waiter) = waiter {
            // A listener that has gone needs no answer.
            waiter.send(outcome).ok();
        }
    }
}

async fn commit(db: &mut SqliteConnection, batch: &[Writes]) -> Result<Vec<Outcome>, CommitError> {
    execute(db, "BEGIN IMMEDIATE").await?;
    let mut outcomes = Vec::new();
    for writes in batch {
        let outcome = run(db, writes).await;
        if outcome.is_err()
            && let Err(refusal) = execute(db, "ROLLBACK TO writes").await
        {
            // The whole transaction has ended, most likely by the fault that `writes` met.
            return Err(match outcome {
                Err(fault @ CommitError::Database(_)) => fault,
                _ => refusal.into(),
            });
        }
        outcomes.push(outcome);
    }
    execute(db, "COMMIT").await?;
    Ok(outcomes)
}

/// Runs `writes` after a savepoint of that name. They are one query, since each query costs a trip
/// to the connection's thread.
async fn run(db: &mut SqliteConnection, writes: &Writes) -> Outcome {
    let mut sql = "SAVEPOINT writes".to_owned();
    let mut values = Vec::new();
    for statement in writes.statements() {
        sql.push(';');
        push_renumbered(&mut sql, &statement.sql, values.len());
        values.extend(&statement.values);
    }
    let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Sqlite>(values)?);
    let mut results = db.execute_many(query);
    let _savepoint = results.try_next().await?;
    for statement in writes.statements() {
        let result = results.try_next().await?.unwrap_or_default();
        if statement.is_conflict(result.rows_affected()) {
            return Err(CommitError::Conflict);
        }
    }
    Ok(())
}

/// A query's statements share one list of values, so `$1` must count on from those before it.
fn push_renumbered(query: &mut String, statement: &str, values_before: usize) {
    let mut parts = statement.split('$');
    query.extend(parts.next());
    for part in parts {
        let rest = part.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let number: usize = part[..part.len() - rest.len()].parse().expect("a number follows `$`");
        query.extend(["$", &(values_before + number).to_string(), rest]);
    }
}

async fn execute(db: &mut SqliteConnection, sql: &'static str) -> sqlx::Result<()> {
    sqlx::query(sql).execute(db).await?;
    Ok(())
}
