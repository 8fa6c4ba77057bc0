//! The life of owed work: taking it, finishing it, and putting it off.

use std::time::Duration;

use futures_util::future::join_all;

use super::Result;
use super::change::{LEASE, try_commit};
use super::play::games;
use crate::chat::Timestamp;
use crate::game::Game;
use crate::pending::{Task, Work};
use crate::store::{Store, Writes, challenge_pings, interactions, owed, tokens};

/// Two seconds' batches can fall within one, and still stay under Discord's 50 requests a second.
const DAILY_POSTS_A_SECOND: u32 = 20;
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// An edit that has not landed this long after it was given up on is taken never to.
pub(super) const LATEST_LANDING: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backlog {
    pub count: u32,
    pub oldest: Duration,
}

/// For the one process that serves the database, as it begins to: what the last had in hand is free.
pub async fn take_over(store: &Store, now: Timestamp) -> Result<()> {
    let release = |writes: &mut _| owed::release_all(writes, now, now + LATEST_LANDING);
    Ok(store.commit(Writes::of(release)).await?)
}

/// Leases up to `limit` entries that are overdue.
pub async fn take_due(store: &Store, now: Timestamp, limit: u32) -> Result<Vec<Work>> {
    lease(store, owed::due(store, now, limit).await?, now).await
}

/// Leases this second's daily posts, unless they have been taken.
pub async fn take_daily_posts(store: &Store, now: Timestamp) -> Result<Vec<Work>> {
    let due = owed::due_daily_posts(store, now, DAILY_POSTS_A_SECOND).await?;
    if due.is_empty()
        || !try_commit(store, Writes::of(|writes| owed::guard_daily_batch(writes, now))).await?
    {
        return Ok(Vec::new());
    }
    lease(store, due, now).await
}

/// Stores how far `work` has come. `false` if it is done or replaced.
pub async fn revise(store: &Store, work: &mut Work, task: Task) -> Result<bool> {
    let is_revised =
        try_commit(store, Writes::of(|writes| owed::revise(writes, work, &task))).await?;
    if is_revised {
        work.task = task;
    }
    Ok(is_revised)
}

/// Keeps other processes off work that is taking long. It is to be called every few seconds.
pub fn renew(store: &Store, work: &Work, now: Timestamp) {
    store.commit_later(Writes::of(|writes| owed::renew(writes, work, now + LEASE)));
}

/// Costs no sync of its own. Should the mark be lost, the work is done once more.
pub fn finish(store: &Store, work: &Work) {
    store.commit_later(Writes::of(|writes| owed::finish(writes, work)));
}

/// Puts failed work off for longer each time or, after a rate limit, for the `wait` that it asked
/// for. Returns for how long.
pub async fn postpone(
    store: &Store,
    work: Work,
    wait: Option<Duration>,
    now: Timestamp,
) -> Result<Duration> {
    let backoff = FIRST_BACKOFF * 2_u32.saturating_pow(work.failures);
    // Times are whole seconds, so a wait is rounded up.
    let pause = wait.map_or(backoff.min(LONGEST_BACKOFF), |wait| wait + Duration::from_secs(1));
    let work = Work { failures: work.failures + u32::from(wait.is_none()), ..work };
    store.commit(Writes::of(|writes| owed::postpone(writes, &work, now, now + pause))).await?;
    Ok(pause)
}

/// An edit of the board went unanswered, and may yet land on top of a newer one.
pub async fn recheck_later(store: &Store, game: &Game, now: Timestamp) -> Result<()> {
    let recheck = Work::new(game.id, game.version, Task::RecheckBoard);
    let at = now + LATEST_LANDING;
    Ok(store.commit(Writes::of(|writes| owed::add(writes, &recheck, at, at))).await?)
}

/// Does a [`Task::CheckClock`], and owes the next.
pub async fn check_clock(store: &Store, work: &Work, now: Timestamp) -> Result<Vec<Work>> {
    let checked = games::change(store, work.game, now, |draft| {
        for event in [draft.game.check_deadline(now), draft.game.check_mover(now)] {
            draft.note(event);
        }
        // A tap at this moment may count on the entry that ends here. This makes it decide again.
        draft.keep();
        owed::finish(&mut draft.writes, &Work { version: draft.game.version, ..work.clone() });
        Ok(())
    });
    Ok(checked.await?.owed)
}

pub async fn backlog(store: &Store, now: Timestamp) -> Result<Backlog> {
    let (count, since) = owed::waiting(store, now).await?;
    Ok(Backlog { count, oldest: now.since(since.unwrap_or(now)) })
}

/// Deletes what is kept only for a while.
pub fn forget_expired(store: &Store, now: Timestamp) {
    store.commit_later(Writes::of(|writes| {
        tokens::forget_expired(writes, now);
        challenge_pings::forget_expired(writes, now);
        interactions::forget_expired(writes, now);
    }));
}

/// Leaves out what another has leased first.
async fn lease(store: &Store, due: Vec<Work>, now: Timestamp) -> Result<Vec<Work>> {
    let lease = async |work: Work| {
        let writes = Writes::of(|writes| owed::lease(writes, &work, now, now + LEASE));
        try_commit(store, writes).await.map(|is_leased| is_leased.then_some(work)).transpose()
    };
    join_all(due.into_iter().map(lease)).await.into_iter().flatten().collect()
}
