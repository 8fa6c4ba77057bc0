//! Polling, leasing and retrying the rows of the job and message queues.

use std::time::Duration;

use super::{Context, Result};
use crate::chat::Timestamp;
use crate::pending::{DueRow, Job, LEASE_DURATION, Queue, QueueKey};
use crate::store::{Writes, jobs, leases, messages, queues};

const SECOND: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(30);
/// After this many failures that were not outages, a row is skipped until the next start.
const MAX_OWN_FAILURES: u32 = 5;
/// Two batches can fall in one second, which is still under Discord's limit of 50 requests.
const BULK_POSTS_PER_SECOND: u32 = 20;
/// By this time, any callback that the previous process sent has reached Discord or failed.
const TAKEOVER_DELAY: Duration = Duration::from_secs(4);

/// What a worker finds when it looks at its queue.
pub struct PollResult {
    pub due: Vec<DueRow>,
    /// When to poll again, unless a commit comes first.
    pub next_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Discord or the database is down. Such failures are retried without limit.
    Outage,
    /// Discord has rate limited the request for this long.
    Wait(Duration),
    /// The row's data is bad, or the code that handles it has a bug.
    OwnFault,
}

#[derive(Debug, Default)]
pub struct Backlog {
    pub count: u32,
    pub oldest: Duration,
    pub skipped: Vec<QueueKey>,
}

/// Runs at each start. Skipped rows are retried, since a new release may have fixed them.
pub async fn prepare(context: &Context) -> Result<()> {
    let mut writes = Writes::default();
    queues::retry_skipped(&mut writes, context.now());
    jobs::schedule(&mut writes, &Job::Prune, context.now());
    context.commit(writes).await
}

/// Expires the previous process's leases early. Call this only when no other process is serving.
pub async fn take_over(context: &Context) -> Result<()> {
    let at = context.now() + TAKEOVER_DELAY;
    context.write(|writes| queues::expire_leases_and_backoffs(writes, at)).await
}

/// Wakes the workers if a row falls due `within` this time, since another process's commit cannot.
pub async fn wake_if_due_soon(context: &Context, within: Duration) -> Result<()> {
    if queues::has_any_due(&context.store, context.now() + within).await? {
        context.wake_workers();
    }
    Ok(())
}

pub async fn poll(context: &Context, queue: Queue, limit: u32) -> Result<PollResult> {
    let now = context.now();
    let first_at = queues::first_due_at(&context.store, queue).await?;
    if first_at.is_none_or(|at| at > now) {
        return Ok(PollResult { due: Vec::new(), next_at: first_at });
    }
    let limit = match queue {
        Queue::Jobs | Queue::Messages => limit,
        Queue::Bulk => limit.min(bulk_allowance(context, now).await),
    };
    let due = queues::due(&context.store, queue, now, limit).await?;
    Ok(PollResult { due, next_at: Some(now + SECOND) })
}

/// How many bulk posts this process may send now. The first to ask gets each second's batch.
async fn bulk_allowance(context: &Context, now: Timestamp) -> u32 {
    let batch = Writes::of(|writes| leases::take_bulk_batch(writes, now));
    match context.store.commit(batch).await {
        Ok(()) => BULK_POSTS_PER_SECOND,
        Err(_) => 0,
    }
}

/// Leases a row. Returns `false` if another process has taken it, or it is no longer due.
pub async fn lease(context: &Context, queue: Queue, key: &QueueKey) -> Result<bool> {
    let now = context.now();
    let lease = |writes: &mut Writes| {
        if queue != Queue::Jobs {
            messages::mark_in_doubt_if_taken_over(writes, key, context.process, now);
        }
        queues::lease(writes, queue, key, context.process, now, now + LEASE_DURATION);
    };
    context.try_write(lease).await
}

/// Extends the lease on a row that is slow to run. Call this every few seconds.
pub fn renew(context: &Context, queue: Queue, key: &QueueKey) {
    let until = context.now() + LEASE_DURATION;
    let renewal = Writes::of(|writes| queues::renew(writes, queue, key, context.process, until));
    context.store.commit_later(renewal);
}

/// Releases this process's lease on a row, and makes the row due now.
pub async fn release(context: &Context, queue: Queue, key: &QueueKey) -> Result<()> {
    let row = DueRow { key: key.clone(), failures: 0, own_failures: 0 };
    let now = Some(context.now());
    context.write(|writes| queues::release(writes, queue, &row, context.process, now)).await
}

/// Records a failed attempt. Returns the delay until the retry, or `None` if the row is skipped.
pub async fn record_failure(
    context: &Context,
    queue: Queue,
    mut row: DueRow,
    failure: Failure,
) -> Result<Option<Duration>> {
    let pause = match failure {
        // Times are whole seconds, so a wait is rounded up.
        Failure::Wait(wait) => wait + SECOND,
        Failure::Outage | Failure::OwnFault => {
            MAX_BACKOFF.min(SECOND * 2_u32.saturating_pow(row.failures))
        }
    };
    row.failures += 1;
    if failure == Failure::OwnFault {
        row.own_failures += 1;
    }
    let pause = (row.own_failures < MAX_OWN_FAILURES).then_some(pause);
    let due_at = pause.map(|pause| context.now() + pause);
    context.write(|writes| queues::release(writes, queue, &row, context.process, due_at)).await?;
    Ok(pause)
}

pub async fn load_job(context: &Context, key: &QueueKey) -> Result<Option<Job>> {
    Ok(jobs::load(&context.store, key).await?)
}

/// Deletes a job that has run, or reschedules it if `again_at` is set.
pub async fn finish_job(
    context: &Context,
    key: &QueueKey,
    again_at: Option<Timestamp>,
) -> Result<()> {
    let finish = |writes: &mut Writes| match again_at {
        Some(at) => jobs::repeat_at(writes, key, context.process, at),
        None => jobs::finish(writes, key, context.process),
    };
    context.write(finish).await
}

/// Whether a shutdown should wait for pending work. It never waits for reviews or analyses.
pub async fn has_short_work(context: &Context) -> Result<bool> {
    context.store.flush().await;
    Ok(queues::has_short_work(&context.store, context.process, context.now()).await?)
}

pub async fn backlog(context: &Context) -> Result<Backlog> {
    let now = context.now();
    let (count, since) = queues::backlog(&context.store, now).await?;
    let skipped = queues::skipped_keys(&context.store).await?;
    Ok(Backlog { count, oldest: now.since(since.unwrap_or(now)), skipped })
}
