//! A database before it is opened: where it is, and what state it is in.

use std::fmt;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sqlx::AssertSqlSafe;

use super::postgres::{DatabaseServer, PostgresSettings};
use super::queues::SKIPPED_KEYS;
use super::sqlite::{Backups, DatabaseFile, Restore};
use super::url::{self, DatabaseKind};
use super::users::ALL_IDS;
use super::value::{DbRow, FromDbRow, row_struct};
use super::{Backend, DatabaseState, Store, postgres, sqlite};
use crate::chat::Timestamp;

pub struct Database(pub(super) Location);

pub(super) enum Location {
    File(Box<DatabaseFile>),
    Server(Box<DatabaseServer>),
}

row_struct! {
    pub struct DatabaseCounts {
        pub servers: u32,
        pub players: u32,
        pub games: u32,
    }
}

impl Database {
    #[cfg(test)]
    pub fn at(url: &str) -> anyhow::Result<Self> {
        Self::new(url, &PostgresSettings::default())
    }

    /// Parses `url`. Errors never quote it, since it may hold a password.
    pub fn new(url: &str, settings: &PostgresSettings) -> anyhow::Result<Self> {
        let url = url.trim();
        let location = match url::database_kind(url)? {
            DatabaseKind::Sqlite => Location::File(Box::new(DatabaseFile::at(url)?)),
            DatabaseKind::Postgres => {
                Location::Server(Box::new(DatabaseServer::at(url, settings)?))
            }
        };
        Ok(Self(location))
    }

    /// Sets the folder for a SQLite file's automatic backups. `None` turns them off.
    pub fn set_backup_folder(&mut self, folder: Option<PathBuf>) {
        if let Location::File(file) = &mut self.0 {
            file.backup_folder = folder;
        }
    }

    /// `None` if backups are turned off, or the database is PostgreSQL.
    pub fn backups(&self) -> Option<Backups> {
        match &self.0 {
            Location::File(file) => Backups::of(file),
            Location::Server(_) => None,
        }
    }

    /// The SQLite file's folder, with links resolved. `None` for PostgreSQL.
    pub fn folder(&self) -> Option<PathBuf> {
        match &self.0 {
            Location::File(file) => Some(file.folder()),
            Location::Server(_) => None,
        }
    }

    /// Whether the database has been created. An empty file or schema does not count.
    pub async fn exists(&self) -> anyhow::Result<bool> {
        match &self.0 {
            Location::File(file) => Ok(!file.is_empty()),
            Location::Server(server) => Ok(server.examine().await? != DatabaseState::New),
        }
    }

    /// Checks the database without changing it. An error says what is wrong and how to fix it.
    pub async fn examine(&self) -> anyhow::Result<DatabaseState> {
        match &self.0 {
            Location::File(file) => file.examine().await,
            Location::Server(server) => server.examine().await,
        }
    }

    /// Opens the database for a command that may run beside the bot. The database is created or
    /// migrated only if no other process has claimed it.
    pub async fn open(&self, now: Timestamp) -> anyhow::Result<Store> {
        match &self.0 {
            Location::File(file) => {
                let lock = file.try_claim()?;
                open_file(file, lock.as_ref(), now).await
            }
            Location::Server(server) => open_server(server).await,
        }
    }

    /// A sentence that says whether the connection to PostgreSQL is encrypted. `None` for SQLite.
    pub async fn describe_encryption(&self) -> anyhow::Result<Option<String>> {
        let Location::Server(server) = &self.0 else { return Ok(None) };
        let state = if server.is_encrypted().await? { "encrypted" } else { "not encrypted" };
        Ok(Some(format!("The link to PostgreSQL is {state}")))
    }

    /// Whether PostgreSQL is unreachable or has no free connection, so that a retry may work.
    pub fn is_transient(&self, error: &anyhow::Error) -> bool {
        matches!(self.0, Location::Server(_)) && postgres::is_transient(error)
    }

    /// Checks for problems that would not stop the bot from starting, such as missing privileges.
    pub async fn audit(&self) -> anyhow::Result<()> {
        match &self.0 {
            Location::File(_) => Ok(()),
            Location::Server(server) => server.audit().await,
        }
    }

    pub async fn back_up(&self, target: &Path) -> anyhow::Result<()> {
        match &self.0 {
            Location::File(file) => sqlite::back_up(file, target).await,
            Location::Server(_) => bail!(
                "PostgreSQL has its own tool for that: pg_dump --format=custom --file=mancala.dump \"$DATABASE_URL\""
            ),
        }
    }

    /// Checks `backup`, and claims the database until the result is dropped.
    pub async fn begin_restore(&self, backup: &Path) -> anyhow::Result<Restore> {
        match &self.0 {
            Location::File(file) => Restore::begin(file, backup).await,
            Location::Server(_) => bail!("PostgreSQL has its own tool for that: pg_restore"),
        }
    }

    /// The keys of the jobs and messages that are skipped because they keep failing.
    pub async fn skipped_keys(&self) -> anyhow::Result<Vec<String>> {
        self.peek(SKIPPED_KEYS).await
    }

    pub async fn counts(&self) -> anyhow::Result<DatabaseCounts> {
        let sql = format!(
            "SELECT (SELECT COUNT(DISTINCT id) FROM (
                         SELECT id FROM servers
                         UNION ALL SELECT guild_id FROM games
                         UNION ALL SELECT guild_id FROM tournaments) AS server_ids) AS servers,
                    (SELECT COUNT(DISTINCT id) FROM {ALL_IDS}) AS players,
                    (SELECT COUNT(*) FROM games WHERE phase NOT IN
                         ('challenge', 'declined', 'withdrawn', 'lapsed', 'unshown')) AS games"
        );
        self.peek(&sql).await?.pop().context("the counts are missing")
    }

    /// Runs a query without changing the database, which must be in the current format.
    async fn peek<T: FromDbRow>(&self, sql: &str) -> anyhow::Result<Vec<T>> {
        let rows = match &self.0 {
            Location::File(file) => file.peek(sql).await?,
            Location::Server(server) => {
                let mut db = server.connect().await?;
                sqlx::query(AssertSqlSafe(sql)).map(DbRow::Postgres).fetch_all(&mut db).await?
            }
        };
        Ok(rows.iter().map(T::from_db_row).collect::<Result<_, _>>()?)
    }

    /// The SQLite file's owner, if not the current user. An error if the bot could not use it.
    pub fn other_owner(&self) -> anyhow::Result<Option<String>> {
        match &self.0 {
            Location::File(file) => file.other_owner(),
            Location::Server(_) => Ok(None),
        }
    }
}

/// Opens a SQLite file. Creating it needs the `lock`, as does migrating, which backs it up first.
pub(super) async fn open_file(
    file: &DatabaseFile,
    lock: Option<&File>,
    now: Timestamp,
) -> anyhow::Result<Store> {
    let state = file.examine().await?;
    ensure!(
        state == DatabaseState::Current || lock.is_some(),
        "{} must be migrated, and an older release is serving it. Stop that first",
        file.path().display()
    );
    if lock.is_some() {
        sqlite::remove_partials(file, &file.folder())
            .context("cannot delete an unfinished restore")?;
    }
    let connections = sqlite::SqliteConnections::open(file, state, now).await?;
    Ok(Store::new(Backend::Sqlite(connections)).await?)
}

pub(super) async fn open_server(server: &DatabaseServer) -> anyhow::Result<Store> {
    let opened = postgres::PostgresConnections::open(server).await;
    let connections = opened.with_context(|| format!("cannot open {server}"))?;
    Ok(Store::new(Backend::Postgres(connections)).await?)
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Location::File(file) => file.path().display().fmt(f),
            Location::Server(server) => server.fmt(f),
        }
    }
}
