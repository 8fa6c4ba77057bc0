//! SQLite: one file, a few readers, and one writer with group commit.

mod backups;
mod file;
mod integrity;
mod permissions;
mod restore;
mod snapshot;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Context;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Sqlite, SqliteConnection};
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};
use tracing::{info, warn};

use self::writer::Writer;
use crate::chat::Timestamp;
use crate::store::value::{DbRow, DbValue, arguments};
use crate::store::{DatabaseState, Result, migrations};
pub use backups::{BackupReason, Backups, TIME_IN_NAMES};
pub use file::{DatabaseFile, MAX_PATH_BYTES};
pub use restore::Restore;
pub use snapshot::{back_up, remove_partials};

pub struct SqliteConnections {
    pub writer: Writer,
    readers: Readers,
}

impl SqliteConnections {
    pub async fn open(
        file: &DatabaseFile,
        state: DatabaseState,
        now: Timestamp,
    ) -> anyhow::Result<Self> {
        let backups = Backups::of(file);
        if let DatabaseState::Outdated(format) = state {
            if let Some(backups) = &backups {
                let made = backups.make(BackupReason::Migration, now).await;
                let backup = made.context("cannot back up before migrating")?;
                info!("The database is kept in its old format in {}", backup.display());
            }
            info!("Migrating the database from format {format}");
        }
        let connected = Self::connect(file).await;
        let connections = connected.map_err(|error| integrity::explain(error, file.path()))?;
        if state == DatabaseState::New {
            info!("Created a new, empty database at {}", file.path().display());
            if let Some(latest) = backups.and_then(|backups| backups.list().ok()?.pop()) {
                let backup = latest.path.display();
                warn!(
                    "There used to be one. To get its games back, stop the bot and run: mancala restore {backup}"
                );
            }
        }
        Ok(connections)
    }

    async fn connect(file: &DatabaseFile) -> anyhow::Result<Self> {
        file.create_if_missing()?;
        migrate(file).await?;
        file.make_private();
        let writer = Writer::start(file.options.clone()).await?;
        let readers = Readers::connect(&file.options).await?;
        Ok(Self { writer, readers })
    }

    pub async fn read(&self, sql: &str, values: &[DbValue]) -> Result<Vec<DbRow>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Sqlite>(values)?);
        let mut reader = self.readers.take().await;
        query.map(DbRow::Sqlite).fetch_all(&mut *reader).await
    }

    /// Closes the writer last, so that it moves the write-ahead log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

async fn migrate(file: &DatabaseFile) -> anyhow::Result<()> {
    let options = file
        .options
        .clone()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // Overwrite deleted data, because a table that a migration drops may hold tokens.
        .pragma("secure_delete", "ON");
    let mut db = options.connect().await?;
    migrations::SQLITE.run(&mut db).await?;
    Ok(db.close().await?)
}

const READER_COUNT: usize = 4;

/// The connections that only read. sqlx's pool is not used, because it pings each connection as it
/// comes back, which adds about a tenth to the CPU time of a tap.
struct Readers {
    /// Each is `None` once it is closed.
    connections: Vec<Mutex<Option<SqliteConnection>>>,
    /// How often all were busy. It spreads those who wait evenly over the connections.
    waits: AtomicUsize,
}

/// Hold it for one query only, so that a long job never keeps a tap waiting.
type Reader<'a> = MappedMutexGuard<'a, SqliteConnection>;

impl Readers {
    async fn connect(options: &SqliteConnectOptions) -> sqlx::Result<Self> {
        let mut connections = Vec::new();
        for _ in 0..READER_COUNT {
            let connection = options.clone().read_only(true).connect().await?;
            connections.push(Mutex::new(Some(connection)));
        }
        Ok(Self { connections, waits: AtomicUsize::new(0) })
    }

    /// Never returns once the readers are closed, as the process is then ending.
    async fn take(&self) -> Reader<'_> {
        let slot = match self.connections.iter().find_map(|slot| slot.try_lock().ok()) {
            Some(free) => free,
            None => {
                let next = self.waits.fetch_add(1, Relaxed) % READER_COUNT;
                self.connections[next].lock().await
            }
        };
        match MutexGuard::try_map(slot, Option::as_mut).ok() {
            Some(reader) => reader,
            None => std::future::pending().await,
        }
    }

    pub async fn close(&self) {
        for slot in &self.connections {
            if let Some(connection) = slot.lock().await.take() {
                // It has written nothing, so nothing is lost if this fails.
                connection.close().await.ok();
            }
        }
    }
}
