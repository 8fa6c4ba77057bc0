//! An open database, either SQLite or PostgreSQL.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use rand::{Rng, RngExt};
use tracing::warn;

use super::value::{DbRow, DbValue, FromDbRow};
use super::{CommitError, Result, Writes, postgres, sqlite};
use crate::chat::Timestamp;

pub struct Store {
    pub(super) backend: Backend,
    last_id: AtomicI64,
}

pub(super) enum Backend {
    Sqlite(sqlite::SqliteConnections),
    Postgres(postgres::PostgresConnections),
    #[cfg(test)]
    Simulated(super::simulated::SimulatedConnection),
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
    pub async fn commit(&self, writes: Writes) -> std::result::Result<(), CommitError> {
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
