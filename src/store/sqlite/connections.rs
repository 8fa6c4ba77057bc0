//! An open file: its readers and its one writer.

use anyhow::Context;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode};
use sqlx::{AssertSqlSafe, ConnectOptions, Sqlite};
use tracing::info;

use super::committer::Committer;
use super::file::{DatabaseFile, MIGRATOR};
use super::readers::Readers;
use crate::store::value::{Row, Value, arguments};
use crate::store::{Condition, Result};

pub struct Connections {
    pub committer: Committer,
    readers: Readers,
}

impl Connections {
    pub async fn open(file: &DatabaseFile, condition: Condition) -> anyhow::Result<Self> {
        if let Condition::Outdated(format) = condition {
            let backup = file.spare_name(format);
            file.back_up(&backup).await.context("cannot back up before migrating")?;
            info!("Migrating the database. The old format is kept in {}", backup.display());
        }
        Self::connect(&file.options).await
    }

    pub(super) async fn connect(options: &SqliteConnectOptions) -> anyhow::Result<Self> {
        let writing = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // Otherwise what a user has deleted would linger in free pages.
            .pragma("secure_delete", "ON")
            // Savepoints keep their undo pages there.
            .pragma("temp_store", "MEMORY")
            // Taps wait while the log is folded into the file, so that is done in small pieces.
            .pragma("wal_autocheckpoint", "400");
        let mut connection = writing.connect().await?;
        MIGRATOR.run(&mut connection).await?;
        let committer = Committer::start(connection);
        let readers = Readers::connect(options).await?;
        Ok(Self { committer, readers })
    }

    pub async fn read(&self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments::<Sqlite>(values)?);
        let mut reader = self.readers.take().await;
        query.map(Row::Sqlite).fetch_all(&mut *reader).await
    }

    /// The writer goes last, and folds the log into the main file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.committer.close().await;
    }
}
