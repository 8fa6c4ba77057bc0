//! All SQL. Every write is a `BEGIN IMMEDIATE` transaction on the one writing connection.

mod columns;
mod game_row;
mod games;
mod puzzles;
mod results;
mod reviews;
mod standings;
#[cfg(test)]
mod tests;
mod uptime;
mod users;

use std::ops::DerefMut;
use std::str::FromStr;

use anyhow::Context;
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqliteConnection, SqlitePool, Transaction};

pub use standings::Entrant;

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

const READERS: u32 = 4;

pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
}

/// A connection to ask questions on. A [`Writer`] can change things too.
pub struct Session<C>(C);

pub type Reader = Session<PoolConnection<Sqlite>>;

/// A transaction, which is rolled back unless it is committed.
pub type Writer = Session<Transaction<'static, Sqlite>>;

pub trait Connection: DerefMut<Target = SqliteConnection> {}

impl<C: DerefMut<Target = SqliteConnection>> Connection for C {}

impl Store {
    /// Opens the database at `url`, creating and migrating it as needed.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        Self::connect(url).await.with_context(|| format!("cannot open the database {url}"))
    }

    async fn connect(url: &str) -> anyhow::Result<Self> {
        let options = SqliteConnectOptions::from_str(url)?.foreign_keys(true);
        let writing = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Otherwise what a user has deleted would linger in free pages.
            .pragma("secure_delete", "ON");
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writer = pool(1).connect_with(writing).await?;
        sqlx::migrate!().run(&writer).await?;
        let readers = pool(READERS).connect_lazy_with(options.read_only(true));
        Ok(Self { writer, readers })
    }

    pub async fn read(&self) -> Result<Reader> {
        self.readers.acquire().await.map(Session)
    }

    /// Never put the transaction under a timeout: a cancelled commit may still land.
    pub async fn write(&self) -> Result<Writer> {
        self.writer.begin_with("BEGIN IMMEDIATE").await.map(Session)
    }

    /// Waits for work in progress. The writer goes last, and folds the log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

impl Writer {
    pub async fn commit(self) -> Result<()> {
        self.0.commit().await
    }
}
