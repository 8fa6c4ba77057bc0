//! Queries on `jobs`. The queries for leases and retries are in [`super::queues`].

use super::value::{JsonText, columns, values};
use super::{Result, Store, Writes};
use crate::chat::{Timestamp, UserId};
use crate::pending::{Job, LEASE_DURATION, ProcessId, QueueKey};

pub async fn load(store: &Store, key: &QueueKey) -> Result<Option<Job>> {
    let sql = "SELECT job FROM jobs WHERE key = $1";
    let found = store.optional(sql, values![key.clone()]).await?;
    Ok(found.map(|JsonText(job)| job))
}

/// The users who are waiting for a job of this kind, once for each job.
pub async fn users_waiting(store: &Store, kind: &str) -> Result<Vec<UserId>> {
    let sql =
        "SELECT user_id FROM jobs WHERE user_id IS NOT NULL AND kind = $1 AND due_at IS NOT NULL";
    store.all(sql, values![kind.to_owned()]).await
}

/// How many pending jobs of the same kind were queued before this one.
pub async fn ahead_of(store: &Store, key: &QueueKey) -> Result<u32> {
    let sql = "SELECT COUNT(*) FROM jobs AS own JOIN jobs AS other ON other.kind = own.kind
        WHERE own.key = $1 AND other.user_id IS NOT NULL AND other.due_at IS NOT NULL
          AND (other.wanted_at, other.key) < (own.wanted_at, own.key)";
    store.one(sql, values![key.clone()]).await
}

/// Conflicts if `limit` users are waiting for a job of this kind.
pub fn guard_fewer_than(writes: &mut Writes, kind: &str, limit: u32) {
    // This update only locks the row, so that PostgreSQL runs concurrent counts one at a time.
    writes.add("UPDATE globals SET is_down = is_down", values![]);
    let sql = "UPDATE globals SET is_down = is_down WHERE $2 > (
            SELECT COUNT(*) FROM jobs WHERE user_id IS NOT NULL AND kind = $1 AND due_at IS NOT NULL)";
    writes.guard(sql, values![kind.to_owned(), limit]);
}

/// Schedules the job to run no later than `at`. A run in progress may have read stale data, so it
/// loses its lease, and the job runs again.
pub fn schedule(writes: &mut Writes, job: &Job, at: Timestamp) {
    let sql = "INSERT INTO jobs (key, kind, job, wanted_at, due_at) VALUES ($1, $2, $3, $4, $4)
        ON CONFLICT (key) DO UPDATE SET
            job = $3, wanted_at = $4, due_at = $4, owner = NULL, failures = 0, faults = 0
        WHERE jobs.owner IS NOT NULL OR jobs.due_at IS NULL OR jobs.due_at > $4";
    writes.add(sql, values![job.key(), job.kind().to_owned(), JsonText(job.clone()), at]);
}

/// Adds a job that no worker takes until `process` releases it, or its lease ends.
pub fn add_leased(writes: &mut Writes, job: &Job, process: ProcessId, now: Timestamp) {
    let row = columns! {
        key: job.key(),
        kind: job.kind().to_owned(),
        job: JsonText(job.clone()),
        user_id: job.requester().map(|requester| requester.user),
        wanted_at: now,
        due_at: now + LEASE_DURATION,
        owner: process,
    };
    writes.insert("jobs", row);
}

pub fn finish(writes: &mut Writes, key: &QueueKey, process: ProcessId) {
    writes.add("DELETE FROM jobs WHERE key = $1 AND owner = $2", values![key.clone(), process]);
}

pub fn repeat_at(writes: &mut Writes, key: &QueueKey, process: ProcessId, at: Timestamp) {
    let sql = "UPDATE jobs SET wanted_at = $3, due_at = $3, owner = NULL, failures = 0, faults = 0
        WHERE key = $1 AND owner = $2";
    writes.add(sql, values![key.clone(), process, at]);
}

pub fn cancel(writes: &mut Writes, job: &Job) {
    writes.add("DELETE FROM jobs WHERE key = $1", values![job.key()]);
}

/// Deletes skipped reviews, analyses and replays, since nobody is still waiting for them.
pub fn delete_skipped_answers(writes: &mut Writes) {
    writes.add("DELETE FROM jobs WHERE user_id IS NOT NULL AND due_at IS NULL", values![]);
}
