//! Queries on `interactions`, by which one that comes twice acts once.

use super::Writes;
use super::value::values;
use crate::chat::Timestamp;

/// Conflicts if the interaction has come before.
pub fn add(writes: &mut Writes, id: u64, expires_at: Timestamp) {
    writes.guard(
        "INSERT INTO interactions (id, expires_at) VALUES {rows} ON CONFLICT DO NOTHING",
        values![id.cast_signed(), expires_at],
    );
}

pub fn forget_expired(writes: &mut Writes, now: Timestamp) {
    writes.add(
        "WITH clock (now) AS (VALUES {rows})
         DELETE FROM interactions WHERE expires_at <= (SELECT MAX(now) FROM clock)",
        values![now],
    );
}
