//! Queries on the columns that make `jobs` and `messages` queues.
//!
//! A row runs at its `due_at`. Leasing a row sets its `owner`, and moves `due_at` to the end of the
//! lease. A row with `faults` and no `due_at` is skipped.

use super::value::{DbRow, FromDbRow, values};
use super::{Result, Store, Writes};
use crate::chat::Timestamp;
use crate::pending::{DueRow, ProcessId, Queue, QueueKey};

const TABLES: [&str; 2] = ["jobs", "messages"];

impl FromDbRow for DueRow {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        Ok(Self {
            key: row.get("key")?,
            failures: row.get("failures")?,
            own_failures: row.get("faults")?,
        })
    }
}

/// The rows that are due, oldest first.
pub async fn due(store: &Store, queue: Queue, now: Timestamp, limit: u32) -> Result<Vec<DueRow>> {
    let sql = format!(
        "SELECT key, failures, faults FROM {} due_at <= $1 ORDER BY due_at LIMIT {limit}",
        rows_where(queue)
    );
    store.all(&sql, values![now]).await
}

pub async fn first_due_at(store: &Store, queue: Queue) -> Result<Option<Timestamp>> {
    let sql = format!("SELECT MIN(due_at) FROM {} due_at IS NOT NULL", rows_where(queue));
    store.one(&sql, values![]).await
}

pub async fn has_any_due(store: &Store, by: Timestamp) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM jobs WHERE due_at <= $1)
            OR EXISTS (SELECT 1 FROM messages WHERE is_bulk IN (0, 1) AND due_at <= $1)";
    store.one(sql, values![by]).await
}

/// How many rows are pending, and since when the oldest has been.
pub async fn backlog(store: &Store, now: Timestamp) -> Result<(u32, Option<Timestamp>)> {
    let sql = "SELECT COUNT(*), MIN(wanted_at)
        FROM (SELECT wanted_at FROM jobs UNION ALL SELECT wanted_at FROM messages) AS queued
        WHERE wanted_at <= $1";
    store.one(sql, values![now]).await
}

/// Whether any row other than a review or an analysis is due, or leased to `process`.
pub async fn has_short_work(store: &Store, process: ProcessId, now: Timestamp) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM jobs WHERE kind NOT IN ('review', 'analysis')
                                            AND (owner = $1 OR due_at <= $2))
            OR EXISTS (SELECT 1 FROM messages WHERE owner = $1 OR due_at <= $2)";
    store.one(sql, values![process, now]).await
}

pub async fn skipped_keys(store: &Store) -> Result<Vec<QueueKey>> {
    store.all(SKIPPED_KEYS, values![]).await
}

pub(super) const SKIPPED_KEYS: &str = "SELECT key FROM jobs WHERE due_at IS NULL AND faults > 0
     UNION ALL SELECT key FROM messages WHERE due_at IS NULL AND faults > 0";

/// Conflicts unless the row is still due.
pub fn lease(
    writes: &mut Writes,
    queue: Queue,
    key: &QueueKey,
    process: ProcessId,
    now: Timestamp,
    until: Timestamp,
) {
    let table = table(queue);
    let sql = format!("UPDATE {table} SET owner = $2, due_at = $4 WHERE key = $1 AND due_at <= $3");
    writes.guard(sql, values![key.clone(), process, now, until]);
}

pub fn renew(
    writes: &mut Writes,
    queue: Queue,
    key: &QueueKey,
    process: ProcessId,
    until: Timestamp,
) {
    let table = table(queue);
    let sql = format!("UPDATE {table} SET due_at = $3 WHERE key = $1 AND owner = $2");
    writes.add(sql, values![key.clone(), process, until]);
}

/// Ends the lease, and stores the failure counts in `row`. With no `due_at`, the row is skipped.
pub fn release(
    writes: &mut Writes,
    queue: Queue,
    row: &DueRow,
    process: ProcessId,
    due_at: Option<Timestamp>,
) {
    let table = table(queue);
    let sql = format!(
        "UPDATE {table} SET owner = NULL, due_at = $3, failures = $4, faults = $5,
                 wanted_at = CASE WHEN $3 IS NOT NULL THEN wanted_at END
             WHERE key = $1 AND owner = $2"
    );
    writes.add(sql, values![row.key.clone(), process, due_at, row.failures, row.own_failures]);
}

/// Makes every row that is leased or backing off due `at` that time.
pub fn expire_leases_and_backoffs(writes: &mut Writes, at: Timestamp) {
    for table in TABLES {
        let sql = format!("UPDATE {table} SET due_at = $1 WHERE owner IS NOT NULL OR failures > 0");
        writes.add(sql, values![at]);
    }
}

pub fn retry_skipped(writes: &mut Writes, now: Timestamp) {
    for table in TABLES {
        let sql = format!(
            "UPDATE {table} SET due_at = $1, wanted_at = $1, failures = 0, faults = 0
                 WHERE due_at IS NULL AND faults > 0"
        );
        writes.add(sql, values![now]);
    }
}

fn table(queue: Queue) -> &'static str {
    match queue {
        Queue::Jobs => "jobs",
        Queue::Messages | Queue::Bulk => "messages",
    }
}

/// The queue's table and the start of a `WHERE` clause, which the caller completes.
fn rows_where(queue: Queue) -> &'static str {
    match queue {
        Queue::Jobs => "jobs WHERE",
        Queue::Messages => "messages WHERE is_bulk = 0 AND",
        Queue::Bulk => "messages WHERE is_bulk = 1 AND",
    }
}
