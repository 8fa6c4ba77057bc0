//! The hourly job that deletes expired rows, and marks idle ratings as provisional.

use std::time::Duration;

use super::{Context, Result};
use crate::chat::{DAY, Timestamp};
use crate::coach::Day;
use crate::store::{
    Writes, challenge_pings, daily_posts, games, jobs, leases, messages, outages, standings,
    subscriptions,
};

const PRUNE_INTERVAL: Duration = Duration::from_hours(1);
/// Every clock is checked once in two weeks, so older outages are already in every deadline.
const DAYS_KEPT: u32 = 30;
/// A puzzle this old can gain no more solvers, so its post never needs another edit.
const DAYS_OF_POSTS_KEPT: u32 = 3;

/// Returns when to do it again.
pub async fn prune(context: &Context) -> Result<Timestamp> {
    let now = context.now();
    let long_ago = now - DAY * DAYS_KEPT;
    let mut writes = Writes::default();
    games::delete_lapsed(&mut writes, long_ago);
    outages::delete_ended(&mut writes, long_ago);
    daily_posts::delete_before(&mut writes, Day::of(now - DAY * DAYS_OF_POSTS_KEPT));
    jobs::delete_skipped_answers(&mut writes);
    messages::delete_expired(&mut writes, now);
    challenge_pings::delete_expired(&mut writes, now);
    subscriptions::delete_lapsed(&mut writes, now);
    leases::delete_expired_interactions(&mut writes, now);
    standings::mark_idle_provisional(&mut writes, now);
    context.commit(writes).await?;
    Ok(now + PRUNE_INTERVAL)
}
