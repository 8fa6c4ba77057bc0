//! All SQL, in a file for each table, written once for SQLite and PostgreSQL. No transaction reads:
//! a change is collected in [`Writes`], and stored only if the versions that it read are unchanged.

pub mod challenge_pings;
mod claim;
mod copy;
pub mod daily_posts;
mod database;
pub mod deletions;
mod encodings;
mod game_row;
pub mod games;
pub mod hints;
pub mod jobs;
pub mod leases;
pub mod lessons;
pub mod messages;
mod migrations;
pub mod outages;
mod postgres;
pub mod puzzles;
pub mod queues;
pub mod results;
pub mod reviewed_games;
pub mod reviews;
pub mod saved_mistakes;
pub mod servers;
#[cfg(test)]
pub mod simulated;
mod sqlite;
pub mod standings;
pub mod subscriptions;
#[cfg(test)]
pub mod tests;
pub mod tournaments;
mod url;
pub mod users;
mod value;
mod writes;

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use rand::{Rng, RngExt};
use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;
use tracing::warn;

use self::value::{DbRow, DbValue, FromDbRow};
use crate::chat::Timestamp;
pub use claim::Claim;
pub use copy::{CopyProgress, copy};
pub use database::{Database, DatabaseCounts};
pub use migrations::DatabaseState;
pub use postgres::{PostgresSettings, is_postgres_variable};
pub use sqlite::{BackupReason, Backups, MAX_PATH_BYTES, TIME_IN_NAMES};
pub use writes::{CommitError, CommitResult, Writes};

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

/// SQLite's result codes for an unknown column or table (`ERROR`), a value that is `TOOBIG`, a
/// `CONSTRAINT` or trigger, a type `MISMATCH`, and a parameter out of `RANGE`.
const OWN_SQLITE_CODES: [u8; 5] = [1, 18, 19, 20, 25];
/// PostgreSQL's classes for too many rows, a bad value, a constraint, a bad statement and a trigger.
const OWN_POSTGRES_CLASSES: [&str; 5] = ["21", "22", "23", "42", "P0"];
/// PostgreSQL's codes for a revoked privilege and for a pooler's clash of prepared statements.
/// Their class is "bad statement", but the fault is the server's.
const SERVERS_POSTGRES_CODES: [&str; 2] = ["42501", "42P05"];

/// Whether the error comes from the database itself, and not from a bad row or statement.
pub fn is_outage(error: &Error) -> bool {
    match error {
        Error::Database(refusal) => !is_own_fault(refusal.as_ref()),
        Error::Encode(_)
        | Error::Decode(_)
        | Error::ColumnDecode { .. }
        | Error::ColumnNotFound(_)
        | Error::ColumnIndexOutOfBounds { .. }
        | Error::RowNotFound => false,
        _ => true,
    }
}

/// The primary result code, if the error is SQLite's.
pub(super) fn sqlite_code(error: &dyn DatabaseError) -> Option<u8> {
    let extended_code: u32 = error.try_downcast_ref::<SqliteError>()?.code()?.parse().ok()?;
    // The primary code is the low byte of the extended one.
    Some(extended_code as u8)
}

fn is_own_fault(refusal: &dyn DatabaseError) -> bool {
    if let Some(code) = sqlite_code(refusal) {
        return OWN_SQLITE_CODES.contains(&code);
    }
    let code = refusal.code().unwrap_or_default();
    let has_own_class = OWN_POSTGRES_CLASSES.iter().any(|class| code.starts_with(class));
    has_own_class && !SERVERS_POSTGRES_CODES.contains(&&*code)
}

pub struct Store {
    pub(super) backend: Backend,
    last_id: AtomicI64,
}

pub(super) enum Backend {
    Sqlite(sqlite::SqliteConnections),
    Postgres(postgres::PostgresConnections),
    #[cfg(test)]
    Simulated(simulated::SimulatedConnection),
}

impl Store {
    pub(super) async fn new(backend: Backend) -> Result<Self> {
        let store = Self { backend, last_id: AtomicI64::new(0) };
        for globals in store.read("SELECT last_game_id FROM globals", &[]).await? {
            store.last_id.store(globals.get(0)?, Relaxed);
        }
        Ok(store)
    }

    pub(super) async fn all<T: FromDbRow>(
        &self,
        sql: &str,
        values: Vec<DbValue>,
    ) -> Result<Vec<T>> {
        self.read(sql, &values).await?.iter().map(T::from_db_row).collect()
    }

    /// Like [`Self::all`], but skips rows that cannot be decoded, so that one bad row breaks no list.
    pub(super) async fn all_readable<T: FromDbRow>(
        &self,
        sql: &str,
        values: Vec<DbValue>,
    ) -> Result<Vec<T>> {
        let decode = |row: &DbRow| {
            let id = row.get::<i64>("id").ok();
            T::from_db_row(row).inspect_err(|error| warn!(id, "skipping a bad row: {error}")).ok()
        };
        Ok(self.read(sql, &values).await?.iter().filter_map(decode).collect())
    }

    pub(super) async fn optional<T: FromDbRow>(
        &self,
        sql: &str,
        values: Vec<DbValue>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, values).await?.pop())
    }

    pub(super) async fn one<T: FromDbRow>(&self, sql: &str, values: Vec<DbValue>) -> Result<T> {
        self.optional(sql, values).await?.ok_or(sqlx::Error::RowNotFound)
    }

    pub(super) async fn read(&self, sql: &str, values: &[DbValue]) -> Result<Vec<DbRow>> {
        match &self.backend {
            Backend::Sqlite(connections) => connections.read(sql, values).await,
            Backend::Postgres(connections) => connections.read(sql, values).await,
            #[cfg(test)]
            Backend::Simulated(connection) => connection.read(sql, values).await,
        }
    }

    /// Returns once all of `writes` is on disk. If this is cancelled, or fails other than by a
    /// conflict, the writes may still have been stored.
    pub async fn commit(&self, writes: Writes) -> CommitResult {
        match &self.backend {
            Backend::Sqlite(connections) => connections.writer.commit(writes).await,
            Backend::Postgres(connections) => connections.commit(&writes).await,
            #[cfg(test)]
            Backend::Simulated(connection) => connection.commit(writes).await,
        }
    }

    /// Queues `writes` without waiting. Use this only for writes that are harmless to lose.
    pub fn commit_later(&self, writes: Writes) {
        match &self.backend {
            Backend::Sqlite(connections) => connections.writer.commit_later(writes),
            Backend::Postgres(connections) => connections.commit_later(writes),
            #[cfg(test)]
            Backend::Simulated(connection) => connection.commit_later(writes),
        }
    }

    /// Waits until everything passed to [`Store::commit_later`] has been committed or has failed.
    pub async fn flush(&self) {
        match &self.backend {
            Backend::Sqlite(connections) => connections.writer.flush().await,
            Backend::Postgres(connections) => connections.flush().await,
            #[cfg(test)]
            Backend::Simulated(connection) => connection.flush().await,
        }
    }

    /// A new id for a game or a tournament. Ids follow the clock, so none is reused after a backup
    /// is restored. Each process starts each second at a random offset. If two still collide, one
    /// insert conflicts and is retried.
    pub fn new_id(&self, now: Timestamp, rng: &mut impl Rng) -> i64 {
        const IDS_PER_SECOND: i64 = 1000;
        let second = now.0 * IDS_PER_SECOND;
        if self.last_id.load(Relaxed) < second {
            let start = second + rng.random_range(0..IDS_PER_SECOND * 9 / 10);
            self.last_id.fetch_max(start, Relaxed);
        }
        self.last_id.fetch_add(1, Relaxed) + 1
    }

    pub async fn close(&self) {
        match &self.backend {
            Backend::Sqlite(connections) => connections.close().await,
            Backend::Postgres(connections) => connections.close().await,
            #[cfg(test)]
            Backend::Simulated(connection) => connection.close().await,
        }
    }
}
