//! Queries on `challenge_pings`. A `pair` is the challenger followed by the invited member.

use super::select::select;
use super::value::{columns, values};
use super::{Result, Store, Writes};
use crate::chat::{Timestamp, UserId};

pub async fn recently_pinged(
    store: &Store,
    challenger: UserId,
    now: Timestamp,
) -> Result<Vec<UserId>> {
    let query = select(
        "SELECT invited_id FROM challenge_pings WHERE challenger_id = $1 AND expires_at > $2",
    );
    query.bind(challenger).bind(now).all(store).await
}

pub fn add(writes: &mut Writes, pair: [UserId; 2], expires_at: Timestamp) {
    let key = columns! { challenger_id: pair[0], invited_id: pair[1] };
    writes.upsert("challenge_pings", key, columns! { expires_at: expires_at });
}

pub fn delete(writes: &mut Writes, pair: [UserId; 2]) {
    writes.add(
        "DELETE FROM challenge_pings WHERE challenger_id = $1 AND invited_id = $2",
        values![pair[0], pair[1]],
    );
}

pub fn delete_expired(writes: &mut Writes, now: Timestamp) {
    writes.add("DELETE FROM challenge_pings WHERE expires_at <= $1", values![now]);
}
