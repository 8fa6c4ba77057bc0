//! All SQL. Every write is inside a `BEGIN IMMEDIATE` transaction on the one writing connection.

mod columns;
mod committer;
mod file;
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

use anyhow::Context;
use committer::{Committer, Loan};
use file::MIGRATOR;
pub use file::{Condition, DatabaseFile};
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Sqlite, SqliteConnection, SqlitePool};
use tracing::info;

pub use standings::Entrant;

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

const READERS: u32 = 4;

pub struct Store {
    writer: Committer,
    readers: SqlitePool,
}

/// A connection to ask questions on. A [`Writer`] can change things too.
pub struct Session<C>(C);

pub type Reader = Session<PoolConnection<Sqlite>>;

/// The writing connection. Its changes are rolled back unless they are committed.
pub type Writer = Session<Loan>;

pub trait Connection: DerefMut<Target = SqliteConnection> {}

impl<C: DerefMut<Target = SqliteConnection>> Connection for C {}

impl Store {
    /// Opens the database, creating it or else backing it up and migrating it as needed.
    pub async fn open(file: &DatabaseFile) -> anyhow::Result<Self> {
        if let Condition::Outdated(format) = file.examine().await? {
            let backup = file.spare_name(format);
            file.back_up(&backup).await.context("cannot back up before migrating")?;
            info!("Migrating the database. The old format is kept in {}", backup.display());
        }
        Self::connect(&file.options)
            .await
            .with_context(|| format!("cannot open {}", file.path().display()))
    }

    async fn connect(options: &SqliteConnectOptions) -> anyhow::Result<Self> {
        let writing = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Otherwise what a user has deleted would linger in free pages.
            .pragma("secure_delete", "ON")
            // Savepoints keep their undo pages there.
            .pragma("temp_store", "MEMORY")
            // Taps wait while the log is folded into the file, so that is done in small pieces.
            .pragma("wal_autocheckpoint", "200");
        let mut connection = writing.connect().await?;
        MIGRATOR.run(&mut connection).await?;
        let writer = Committer::start(connection);
        let pool = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        let readers = pool.connect_lazy_with(options.clone().read_only(true));
        Ok(Self { writer, readers })
    }

    pub async fn read(&self) -> Result<Reader> {
        self.readers.acquire().await.map(Session)
    }

    /// Never put the transaction under a timeout: a cancelled commit may still land.
    pub async fn write(&self) -> Result<Writer> {
        self.writer.borrow().await.map(Session)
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
