//! The bounded queues of slow work that a player asks for: reviews and replays.

use crate::app::change::{Change, until_stored};
use crate::app::{Caller, Context, Refusal, Result};
use crate::pending::Job;
use crate::store::jobs;

/// Of each kind, running or waiting. The last review waits about a minute.
const MAX_QUEUED: u32 = 10;

/// Queues `job`, unless its queue is full or already holds one of the caller's. The job edits the
/// caller's answer, so it stays leased to this process until that has been sent.
pub async fn join(context: &Context, caller: &Caller, job: &Job) -> Result<()> {
    let user = caller.member.id;
    let refusal = match job {
        Job::Review(_) => Refusal::TooManyReviews,
        _ => Refusal::TooManyReplays,
    };
    until_stored(|| async {
        let mut change = Change::new(context);
        change.guard(user).await?;
        let waiting = jobs::users_waiting(&context.store, job.kind()).await?;
        if waiting.contains(&user) || waiting.len() >= MAX_QUEUED as usize {
            return Err(refusal.into());
        }
        jobs::guard_fewer_than(&mut change.writes, job.kind(), MAX_QUEUED);
        jobs::add_leased(&mut change.writes, job, context.process, change.now);
        change.commit().await
    })
    .await
}
