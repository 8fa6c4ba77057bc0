//! Queries on `processes`, by which several processes serve as one.

use super::query::query;
use super::value::values;
use super::{Result, Store, Writes};
use crate::chat::Timestamp;

/// Drawn at random at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProcessId(pub i64);

/// Each with its last sign of life.
pub async fn silent_since(store: &Store, time: Timestamp) -> Result<Vec<(ProcessId, Timestamp)>> {
    query("SELECT id, alive_at FROM processes WHERE alive_at < $1").bind(time).all(store).await
}

pub fn note_alive(writes: &mut Writes, process: ProcessId, now: Timestamp) {
    writes.add(
        "INSERT INTO processes (id, alive_at) VALUES ($1, $2)
         ON CONFLICT (id) DO UPDATE SET alive_at = excluded.alive_at",
        values![process, now],
    );
}

/// Conflicts if another process has removed it.
pub fn remove(writes: &mut Writes, process: ProcessId) {
    writes.guard(
        "WITH gone (id) AS (VALUES ($1)) DELETE FROM processes WHERE id IN (SELECT id FROM gone)",
        values![process],
    );
}

/// Conflicts while the uploading of tiles is left to another process.
pub fn lease_uploads(writes: &mut Writes, process: ProcessId, now: Timestamp, until: Timestamp) {
    writes.guard(
        "WITH new (id, now, until) AS (VALUES ($1, $2, $3))
         UPDATE globals SET uploader_id = new.id, uploader_until = new.until FROM new
         WHERE uploader_id = new.id OR uploader_until <= new.now",
        values![process, now, until],
    );
}
