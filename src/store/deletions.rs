//! Queries on `deletions`, which remembers who has deleted their data without keeping their id.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::value::{DbRow, FromDbRow, columns, values};
use super::{Result, Store, Writes};
use crate::chat::{Timestamp, UserId};

pub(super) const ALL: &str = "SELECT user_hash, deleted_at FROM deletions";

/// When each user last deleted their data, by the hash of their id.
#[derive(Debug, Default)]
pub struct Deletions(BTreeMap<i64, Timestamp>);

impl Deletions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, user: UserId) -> bool {
        self.0.contains_key(&hash(user))
    }

    /// Collects the rows that the query [`ALL`] returns.
    pub(super) fn from_rows(rows: &[DbRow]) -> Result<Self> {
        rows.iter().map(FromDbRow::from_db_row).collect::<Result<_>>().map(Self)
    }

    /// Adds the deletions in `other`, and keeps the later time for a user who is in both.
    pub(super) fn merge(&mut self, mut other: Self) {
        other.subtract(self);
        self.0.extend(other.0);
    }

    /// Keeps only the deletions that are newer than those in `known`.
    pub(super) fn subtract(&mut self, known: &Self) {
        self.0.retain(|user_hash, deleted_at| known.0.get(user_hash) < Some(deleted_at));
    }
}

pub async fn has_deleted_since(store: &Store, user: UserId, since: Timestamp) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM deletions WHERE user_hash = $1 AND deleted_at >= $2)";
    store.one(sql, values![hash(user), since]).await
}

pub fn save(writes: &mut Writes, user: UserId, now: Timestamp) {
    save_hash(writes, hash(user), now);
}

pub fn save_all(writes: &mut Writes, deletions: &Deletions) {
    for (&user_hash, &deleted_at) in &deletions.0 {
        save_hash(writes, user_hash, deleted_at);
    }
}

fn save_hash(writes: &mut Writes, user_hash: i64, deleted_at: Timestamp) {
    writes.upsert("deletions", columns! { user_hash }, columns! { deleted_at });
}

fn hash(user: UserId) -> i64 {
    let digest = Sha256::digest(user.0.to_be_bytes());
    i64::from_be_bytes(*digest.first_chunk().expect("a digest has 32 bytes"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hashes are stored, so another function would forget every deletion.
    #[test]
    fn the_hash_never_changes() {
        assert_eq!(hash(UserId(1001)), -3_583_806_245_074_970_710);
    }
}
