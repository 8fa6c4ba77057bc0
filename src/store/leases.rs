//! Leases that coordinate several processes, and the record of interactions already handled.

use super::value::{columns, values};
use super::{Result, Store, Writes};
use crate::chat::Timestamp;
use crate::pending::ProcessId;

/// Conflicts if any process has begun a batch of bulk posts in this second.
pub fn take_bulk_batch(writes: &mut Writes, now: Timestamp) {
    writes.guard("UPDATE globals SET daily_batch_at = $1 WHERE daily_batch_at <> $1", values![now]);
}

/// Takes the lease on uploading tiles, and conflicts while another process holds it.
pub fn take_uploads(writes: &mut Writes, process: ProcessId, now: Timestamp, until: Timestamp) {
    let sql = "UPDATE globals SET uploader_id = $1, uploader_until = $3
        WHERE uploader_id = $1 OR uploader_until <= $2";
    writes.guard(sql, values![process, now, until]);
}

pub fn release_uploads(writes: &mut Writes, process: ProcessId) {
    writes.add("UPDATE globals SET uploader_until = 0 WHERE uploader_id = $1", values![process]);
}

pub async fn exclusive_holder(store: &Store) -> Result<Option<ProcessId>> {
    store.one("SELECT sole_process_id FROM globals", values![]).await
}

pub fn take_exclusive(writes: &mut Writes, process: ProcessId) {
    writes.add("UPDATE globals SET sole_process_id = $1", values![process]);
}

pub fn release_exclusive(writes: &mut Writes, process: ProcessId) {
    let sql = "UPDATE globals SET sole_process_id = NULL WHERE sole_process_id = $1";
    writes.add(sql, values![process]);
}

/// Records an interaction, and conflicts if it is recorded already.
pub fn add_interaction(writes: &mut Writes, id: u64, expires_at: Timestamp) {
    writes.insert_or_conflict("interactions", columns! { id: id.cast_signed(), expires_at });
}

pub fn delete_expired_interactions(writes: &mut Writes, now: Timestamp) {
    writes.add("DELETE FROM interactions WHERE expires_at <= $1", values![now]);
}
