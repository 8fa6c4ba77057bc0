//! The bounded queues of slow work that a player asks for: reviews, analyses and replays.

use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Caller, Context, Refusal, Result};
use crate::pending::{Job, QueueKey};
use crate::store::jobs;

/// The most jobs of one kind that may be queued. The last review then waits about a minute.
const MAX_QUEUED: u32 = 10;
/// An analysis keeps running after its first result is shown, so a user may start others meanwhile.
const MAX_ANALYSES_PER_USER: usize = 3;

/// Queues `job` and returns how many are ahead of it, or refuses if a limit is reached. The job
/// edits the caller's reply, so it stays leased to this process until that reply is sent.
pub async fn enqueue(context: &Context, caller: &Caller, job: &Job) -> Result<u32> {
    let user = caller.member.id;
    let (max_per_user, refusal) = match job {
        Job::Review(_) => (1, Refusal::TooManyReviews),
        Job::Analysis(..) => (MAX_ANALYSES_PER_USER, Refusal::TooManyAnalyses),
        _ => (1, Refusal::TooManyReplays),
    };
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        let waiting = jobs::users_waiting(&context.store, job.kind()).await?;
        let own = waiting.iter().filter(|&&waiter| waiter == user).count();
        let ahead = waiting.len() as u32;
        if own >= max_per_user || ahead >= MAX_QUEUED {
            return Err(refusal.into());
        }
        jobs::guard_fewer_than(&mut change.writes, job.kind(), MAX_QUEUED);
        jobs::add_leased(&mut change.writes, job, context.process, change.now);
        change.commit().await?;
        Ok(ahead)
    })
    .await
}

/// How many jobs are still ahead of `job` in its queue.
pub async fn ahead_of(context: &Context, job: &QueueKey) -> Result<u32> {
    Ok(jobs::ahead_of(&context.store, job).await?)
}
