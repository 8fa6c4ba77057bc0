//! An open file: its readers and its one writer.

use anyhow::Context;
use sqlx::sqlite::SqliteJournalMode;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Sqlite};
use tracing::info;

use super::committer::Committer;
use super::file::DatabaseFile;
use super::readers::Readers;
use super::writer::Writer;
use super::{integrity, snapshot};
use crate::store::value::{Row, Value, arguments};
use crate::store::{Condition, Result, migrations};

pub struct Connections {
    pub committer: Committer,
    readers: Readers,
}

impl Connections {
    pub async fn open(file: &DatabaseFile, condition: Condition) -> anyhow::Result<Self> {
        if let Condition::Outdated(format) = condition {
            let backup = file.spare_name(format);
            snapshot::back_up(file, &backup).await.context("cannot back up before migrating")?;
            info!("Migrating the database. The old format is kept in {}", backup.display());
        }
        let connected = Self::connect(file).await;
        let connections = connected.map_err(|error| integrity::explain(error, file.path()))?;
        if condition == Condition::New {
            info!("Created a new, empty database at {}", file.path().display());
        }
        Ok(connections)
    }

    async fn connect(file: &DatabaseFile) -> anyhow::Result<Self> {
        file.create_if_missing()?;
        migrate(file).await?;
        file.make_private();
        let committer = Committer::start(Writer::open(file)?).map_err(sqlx::Error::Io)?;
        let readers = Readers::connect(&file.options).await?;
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

async fn migrate(file: &DatabaseFile) -> anyhow::Result<()> {
    let options = file
        .options
        .clone()
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // A table that is dropped may have held tokens.
        .pragma("secure_delete", "ON");
    let mut db = options.connect().await?;
    migrations::SQLITE.run(&mut db).await?;
    Ok(db.close().await?)
}
