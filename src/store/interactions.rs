//! Queries on `interactions`, by which one that comes twice acts once.

use super::Writes;
use super::value::{columns, values};
use crate::chat::Timestamp;

/// Conflicts if the interaction has come before.
pub fn add_interaction(writes: &mut Writes, id: u64, expires_at: Timestamp) {
    writes.insert_or_conflict(
        "interactions",
        columns! { id: id.cast_signed(), expires_at: expires_at },
    );
}

pub fn delete_expired_interactions(writes: &mut Writes, now: Timestamp) {
    writes.add("DELETE FROM interactions WHERE expires_at <= $1", values![now]);
}
