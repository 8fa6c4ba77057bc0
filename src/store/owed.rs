//! Queries on `owed`.

use super::query::query;
use super::value::{FromRow, Row, Value, values};
use super::{Error, Result, Store, Writes};
use crate::chat::{Timestamp, UserId};
use crate::pending::{Task, Work, WorkKey};

impl FromRow for Work {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            game: row.get("game_id")?,
            version: row.get("version")?,
            task: serde_json::from_str(&row.get::<String>("task")?).map_err(Error::decode)?,
            failures: row.get("failures")?,
        })
    }
}

/// What is overdue, with what a player is watching before the rest. Daily posts are left out.
pub async fn due(store: &Store, now: Timestamp, limit: u32) -> Result<Vec<Work>> {
    let query = query(
        "SELECT * FROM owed WHERE due_at <= $1 AND kind <> 'daily-puzzle'
         ORDER BY kind IN ('call', 'check-clock', 'remove-message', 'recheck-board'), due_at
         LIMIT $2",
    );
    query.bind(now).bind(limit).all(store).await
}

pub async fn due_daily_posts(store: &Store, now: Timestamp, limit: u32) -> Result<Vec<Work>> {
    let query = query(
        "SELECT * FROM owed WHERE due_at <= $1 AND kind = 'daily-puzzle' ORDER BY due_at LIMIT $2",
    );
    query.bind(now).bind(limit).all(store).await
}

/// Conflicts if any process has begun a batch of daily posts in this second.
pub fn guard_daily_batch(writes: &mut Writes, now: Timestamp) {
    writes.guard(
        "WITH clock (now) AS (VALUES ($1))
         UPDATE globals SET daily_batch_at = now FROM clock WHERE daily_batch_at <> now",
        values![now],
    );
}

/// How much could have been done by now, and since when the oldest of it could.
pub async fn waiting(store: &Store, now: Timestamp) -> Result<(u32, Option<Timestamp>)> {
    let query = query("SELECT COUNT(*), MIN(owed_at) FROM owed WHERE owed_at <= $1");
    query.bind(now).one(store).await
}

/// For a kind of work whose subject is a user.
pub async fn users_waiting_for(store: &Store, kind: &str) -> Result<Vec<UserId>> {
    let query = query("SELECT subject FROM owed WHERE kind = $1");
    query.bind(kind.to_owned()).all(store).await
}

pub fn guard_fewer_than(writes: &mut Writes, kind: &str, limit: u32) {
    // This takes the row's lock, so that PostgreSQL counts only once the last such change is in.
    writes.add(
        "WITH new (most) AS (VALUES ($1)) UPDATE globals SET is_down = is_down FROM new",
        values![limit],
    );
    writes.guard(
        "WITH new (kind, most) AS (VALUES ($1, $2))
         UPDATE globals SET is_down = is_down FROM new
         WHERE (SELECT COUNT(*) FROM owed WHERE owed.kind = new.kind) < most",
        values![kind.to_owned(), limit],
    );
}

macro_rules! insert_or {
    ($update:literal) => {
        concat!(
            "INSERT INTO owed (kind, game_id, subject, version, task, failures, owed_at, due_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (kind, game_id, subject) DO UPDATE SET ",
            $update
        )
    };
}

/// Takes the place of earlier work with the same key. The worker leaves it alone until `due_at`.
pub fn add(writes: &mut Writes, work: &Work, now: Timestamp, due_at: Timestamp) {
    writes.add(
        insert_or!(
            "version = excluded.version, task = excluded.task, failures = 0,
             due_at = excluded.due_at"
        ),
        entry(work, now, due_at),
    );
}

/// Owes work for a set time, unless it is already owed for an earlier one. In quick play that
/// leaves the row as it is.
pub fn schedule(writes: &mut Writes, work: &Work, at: Timestamp) {
    writes.add(
        insert_or!(
            "version = excluded.version, owed_at = excluded.owed_at, due_at = excluded.due_at
             WHERE excluded.owed_at < owed.owed_at"
        ),
        entry(work, at, at),
    );
}

/// Sets the time of the next try, unless later work has taken this one's place. A redraw may not be
/// stored yet. A post that is no longer stored has been made by another process.
pub fn postpone(writes: &mut Writes, work: &Work, now: Timestamp, due_at: Timestamp) {
    if matches!(work.task, Task::Call(_) | Task::PostBoard(_) | Task::Announce { .. }) {
        return writes.add(
            "WITH new (kind, game_id, subject, version, failures, due_at) AS (VALUES ($1, $2, $3, $4, $5, $6))
             UPDATE owed SET failures = new.failures, due_at = new.due_at FROM new
             WHERE (owed.kind, owed.game_id, owed.subject) = (new.kind, new.game_id, new.subject)
               AND owed.version <= new.version",
            keyed(work, values![work.failures, due_at]),
        );
    }
    writes.add(
        insert_or!(
            "failures = excluded.failures, due_at = excluded.due_at
             WHERE owed.version <= excluded.version"
        ),
        entry(work, now, due_at),
    );
}

/// Conflicts if the work is no longer overdue, or no longer what was read.
pub fn lease(writes: &mut Writes, work: &Work, now: Timestamp, until: Timestamp) {
    writes.guard(
        "WITH new (kind, game_id, subject, version, task, now, until) AS (VALUES ($1, $2, $3, $4, $5, $6, $7))
         UPDATE owed SET due_at = new.until FROM new
         WHERE (owed.kind, owed.game_id, owed.subject) = (new.kind, new.game_id, new.subject)
           AND owed.version = new.version AND owed.task = new.task AND owed.due_at <= new.now",
        keyed(work, values![json(&work.task), now, until]),
    );
}

/// Conflicts unless the work is still stored as it is here.
pub fn revise(writes: &mut Writes, work: &Work, task: &Task) {
    writes.guard(
        "WITH new (kind, game_id, subject, version, was, task) AS (VALUES ($1, $2, $3, $4, $5, $6))
         UPDATE owed SET task = new.task FROM new
         WHERE (owed.kind, owed.game_id, owed.subject) = (new.kind, new.game_id, new.subject)
           AND owed.version = new.version AND owed.task = new.was",
        keyed(work, values![json(&work.task), json(task)]),
    );
}

/// For work that is still being done.
pub fn renew(writes: &mut Writes, work: &Work, until: Timestamp) {
    writes.add(
        "WITH new (kind, game_id, subject, version, until) AS (VALUES ($1, $2, $3, $4, $5))
         UPDATE owed SET due_at = new.until FROM new
         WHERE (owed.kind, owed.game_id, owed.subject) = (new.kind, new.game_id, new.subject)
           AND owed.version = new.version AND owed.due_at < new.until",
        keyed(work, values![until]),
    );
}

/// Leaves work that is owed for a later version. The version is that of the very row to be deleted,
/// which PostgreSQL looks at again if another process has just changed it.
pub fn finish(writes: &mut Writes, work: &Work) {
    writes.add(
        "WITH done (kind, game_id, subject, version) AS (VALUES ($1, $2, $3, $4))
         DELETE FROM owed
         WHERE (kind, game_id, subject) IN (SELECT kind, game_id, subject FROM done)
           AND version <= (
               SELECT MAX(done.version) FROM done
               WHERE (done.kind, done.game_id, done.subject) = (owed.kind, owed.game_id, owed.subject))",
        keyed(work, values![]),
    );
}

/// Whatever version it is owed for.
pub fn cancel(writes: &mut Writes, WorkKey { kind, game, subject }: WorkKey) {
    writes.add(
        "WITH done (kind, game_id, subject) AS (VALUES ($1, $2, $3))
         DELETE FROM owed WHERE (kind, game_id, subject) IN (SELECT kind, game_id, subject FROM done)",
        values![kind.to_owned(), game, subject.cast_signed()],
    );
}

/// Each game that has a token which expires between the two times owes its board again `at`.
pub fn recheck_boards(writes: &mut Writes, [from, until]: [Timestamp; 2], at: Timestamp) {
    writes.add(
        "WITH new (earliest, latest, at) AS (VALUES ($1, $2, $3))
         INSERT INTO owed (kind, game_id, subject, version, task, owed_at, due_at)
         SELECT 'recheck-board', game_id, 0, 0, '\"recheck-board\"', MAX(at), MAX(at)
         FROM tokens CROSS JOIN new WHERE expires_at BETWEEN earliest AND latest GROUP BY game_id
         ON CONFLICT (kind, game_id, subject) DO UPDATE SET due_at = excluded.due_at",
        values![from, until, at],
    );
}

/// Ends every lease and backoff. Each game with work in hand owes its board again at `recheck_at`.
pub fn release_all(writes: &mut Writes, now: Timestamp, recheck_at: Timestamp) {
    writes.add(
        "WITH new (at) AS (VALUES ($1))
         INSERT INTO owed (kind, game_id, subject, version, task, owed_at, due_at)
         SELECT 'recheck-board', game_id, 0, MAX(version), '\"recheck-board\"', MAX(at), MAX(at)
         FROM owed CROSS JOIN new
         WHERE kind IN ('show-board', 'recheck-board', 'play-turn', 'find-reply') GROUP BY game_id
         ON CONFLICT (kind, game_id, subject) DO UPDATE SET
             version = excluded.version, owed_at = excluded.owed_at, due_at = excluded.due_at",
        values![recheck_at],
    );
    writes.add(
        "WITH clock (now) AS (VALUES ($1))
         UPDATE owed SET due_at = owed_at WHERE owed_at <= (SELECT MAX(now) FROM clock)",
        values![now],
    );
}

fn entry(work: &Work, owed_at: Timestamp, due_at: Timestamp) -> Vec<Value> {
    keyed(work, values![json(&work.task), work.failures, owed_at, due_at])
}

fn keyed(work: &Work, rest: Vec<Value>) -> Vec<Value> {
    let WorkKey { kind, game, subject } = work.key();
    values![kind.to_owned(), game, subject.cast_signed(), work.version]
        .into_iter()
        .chain(rest)
        .collect()
}

fn json(task: &Task) -> String {
    serde_json::json!(task).to_string()
}
