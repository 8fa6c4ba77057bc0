//! Queries on `subscriptions`: who has asked to be notified in which channel.

use super::value::{columns, row_struct, values};
use super::{Result, Store, Writes};
use crate::chat::{ChannelId, GuildId, Timestamp, UserId};
use crate::game::{GameId, TournamentId};
use std::time::Duration;

/// A subscription lapses when its user has not played for this long.
const LAPSES_AFTER: Duration = Duration::from_hours(30 * 24);
/// A subscriber is pinged once in this time in a channel, for each kind of [`Occasion`].
const PING_INTERVAL: Duration = Duration::from_hours(1);
/// A further subscription replaces the user's oldest.
const MAX_PER_USER: u32 = 20;

/// The condition that the subscriber has played since `$1`. A move in an open game counts too.
const IS_ACTIVE: &str = "(active_at >= $1
    OR EXISTS (SELECT 1 FROM games WHERE blue_id = user_id AND is_open = 1 AND blue_touched_at >= $1)
    OR EXISTS (SELECT 1 FROM games WHERE red_id = user_id AND is_open = 1 AND red_touched_at >= $1
                 AND phase <> 'challenge'))";

row_struct! {
    #[derive(Clone, Copy, Debug)]
    pub struct Subscription {
        pub guild_id: GuildId,
        pub channel_id: ChannelId,
        pub subscribed_at: Timestamp,
        pub active_at: Timestamp,
        /// These two are zero until the first ping.
        pub challenge_pinged_at: Timestamp,
        pub tournament_pinged_at: Timestamp,
    }
}

/// What subscribers are pinged for.
#[derive(Clone, Copy, Debug)]
pub enum Occasion {
    Challenge(GameId),
    Tournament(TournamentId),
}

impl Occasion {
    /// The prefix of the occasion's columns, and its id.
    fn columns(self) -> (&'static str, i64) {
        match self {
            Self::Challenge(game) => ("challenge", game.0),
            Self::Tournament(tournament) => ("tournament", tournament.0),
        }
    }
}

pub async fn exists(
    store: &Store,
    user: UserId,
    channel: ChannelId,
    now: Timestamp,
) -> Result<bool> {
    let sql = format!(
        "SELECT EXISTS (SELECT 1 FROM subscriptions WHERE user_id = $2 AND channel_id = $3 AND {IS_ACTIVE})"
    );
    store.one(&sql, values![now - LAPSES_AFTER, user, channel]).await
}

pub async fn all(store: &Store, user: UserId) -> Result<Vec<Subscription>> {
    let sql = "SELECT * FROM subscriptions WHERE user_id = $1 ORDER BY channel_id";
    store.all(sql, values![user]).await
}

/// The subscribers whom `occasion` may ping now. Whoever has waited longest for a ping comes first.
pub async fn pingable(
    store: &Store,
    channel: ChannelId,
    occasion: Occasion,
    now: Timestamp,
    limit: u32,
) -> Result<Vec<UserId>> {
    let (kind, _) = occasion.columns();
    let sql = format!(
        "SELECT user_id FROM subscriptions JOIN users ON users.id = user_id
         WHERE channel_id = $2 AND {kind}_pinged_at <= $3 AND mutes_challenges = 0 AND {IS_ACTIVE}
         ORDER BY {kind}_pinged_at, user_id LIMIT $4"
    );
    store.all(&sql, values![now - LAPSES_AFTER, channel, now - PING_INTERVAL, limit]).await
}

/// The subscribers who were [marked](mark_pinged) for `occasion`, and have not muted it since.
pub async fn pinged_for(
    store: &Store,
    channel: ChannelId,
    occasion: Occasion,
) -> Result<Vec<UserId>> {
    let (kind, id) = occasion.columns();
    let sql = format!(
        "SELECT user_id FROM subscriptions JOIN users ON users.id = user_id
         WHERE channel_id = $1 AND {kind}_id = $2 AND mutes_challenges = 0 ORDER BY user_id"
    );
    store.all(&sql, values![channel, id]).await
}

/// Conflicts if the user has unsubscribed or been pinged since [`pingable`] listed them.
pub fn mark_pinged(
    writes: &mut Writes,
    user: UserId,
    channel: ChannelId,
    occasion: Occasion,
    now: Timestamp,
) {
    let (kind, id) = occasion.columns();
    let sql = format!(
        "UPDATE subscriptions SET {kind}_id = $3, {kind}_pinged_at = $4
         WHERE user_id = $1 AND channel_id = $2 AND {kind}_pinged_at <= $5"
    );
    writes.guard(sql, values![user, channel, id, now, now - PING_INTERVAL]);
}

pub fn save(writes: &mut Writes, user: UserId, guild: GuildId, channel: ChannelId, now: Timestamp) {
    let sql =
        "DELETE FROM subscriptions WHERE user_id = $1 AND channel_id <> $2 AND channel_id NOT IN (
        SELECT channel_id FROM subscriptions WHERE user_id = $1 AND channel_id <> $2
        ORDER BY subscribed_at DESC LIMIT $3)";
    writes.add(sql, values![user, channel, MAX_PER_USER - 1]);
    let key = columns! { user_id: user, channel_id: channel };
    writes.upsert(
        "subscriptions",
        key,
        columns! { guild_id: guild, subscribed_at: now, active_at: now },
    );
}

/// Records that the user played at this time, which keeps their subscriptions from lapsing.
pub fn mark_active(writes: &mut Writes, user: UserId, at: Timestamp) {
    let sql = "UPDATE subscriptions SET active_at = $2 WHERE user_id = $1 AND active_at < $2";
    writes.add(sql, values![user, at]);
}

pub fn delete(writes: &mut Writes, user: UserId, channel: ChannelId) {
    let sql = "DELETE FROM subscriptions WHERE user_id = $1 AND channel_id = $2";
    writes.add(sql, values![user, channel]);
}

pub fn delete_lapsed(writes: &mut Writes, now: Timestamp) {
    let sql = format!("DELETE FROM subscriptions WHERE NOT {IS_ACTIVE}");
    writes.add(sql, values![now - LAPSES_AFTER]);
}
