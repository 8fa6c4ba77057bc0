//! Queries on `challenge_pings`. A `pair` is the challenger followed by the invited member.

use super::value::{columns, values};
use super::{Result, Store, Writes};
use crate::chat::{Timestamp, UserId};

pub async fn recently_pinged(
    store: &Store,
    challenger: UserId,
    now: Timestamp,
) -> Result<Vec<UserId>> {
    let sql = "SELECT invited_id FROM challenge_pings WHERE challenger_id = $1 AND expires_at > $2";
    store.all(sql, values![challenger, now]).await
}

pub fn add(writes: &mut Writes, pair: [UserId; 2], expires_at: Timestamp) {
    let key = columns! { challenger_id: pair[0], invited_id: pair[1] };
    writes.upsert("challenge_pings", key, columns! { expires_at });
}

pub fn delete(writes: &mut Writes, pair: [UserId; 2]) {
    let sql = "DELETE FROM challenge_pings WHERE challenger_id = $1 AND invited_id = $2";
    writes.add(sql, values![pair[0], pair[1]]);
}

pub fn delete_expired(writes: &mut Writes, now: Timestamp) {
    writes.add("DELETE FROM challenge_pings WHERE expires_at <= $1", values![now]);
}
