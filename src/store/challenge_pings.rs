//! Queries on `challenge_pings`. A pair is the challenger, then the member invited.

use super::query::query;
use super::value::{columns, values};
use super::{Result, Store, Writes};
use crate::chat::{Timestamp, UserId};

pub async fn is_recent(store: &Store, pair: [UserId; 2], now: Timestamp) -> Result<bool> {
    let query = query(
        "SELECT EXISTS (SELECT 1 FROM challenge_pings
                        WHERE challenger_id = $1 AND invited_id = $2 AND expires_at > $3)",
    );
    query.bind(pair[0]).bind(pair[1]).bind(now).one(store).await
}

pub fn add(writes: &mut Writes, pair: [UserId; 2], expires_at: Timestamp) {
    let key = columns! { challenger_id: pair[0], invited_id: pair[1] };
    writes.upsert("challenge_pings", key, columns! { expires_at: expires_at });
}

pub fn forget(writes: &mut Writes, pair: [UserId; 2]) {
    writes.add(
        "DELETE FROM challenge_pings WHERE challenger_id = $1 AND invited_id = $2",
        values![pair[0], pair[1]],
    );
}

pub fn forget_expired(writes: &mut Writes, now: Timestamp) {
    writes.add("DELETE FROM challenge_pings WHERE expires_at <= $1", values![now]);
}
