//! The database as a file: finding it, locking it, and checking it before it is touched.

use std::borrow::Cow;
use std::fs::{File, TryLockError};
use std::path::{self, Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};
use tracing::warn;

use super::{integrity, permissions};
use crate::store::migrations::MIGRATIONS_TABLE;
use crate::store::url::ADVICE;
use crate::store::value::DbRow;
use crate::store::{DatabaseState, migrations};

/// SQLite cannot open a file by a longer path.
pub const MAX_PATH_BYTES: usize = 512;
/// How long to wait for another program's lock before apologising to the player.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct DatabaseFile {
    path: PathBuf,
    /// `None` if automatic backups are off.
    pub(in crate::store) backup_folder: Option<PathBuf>,
    pub(in crate::store) options: SqliteConnectOptions,
}

pub(super) struct FileContents {
    /// The last migration that was applied.
    pub format: Option<i64>,
    pub tables: Vec<String>,
}

impl DatabaseFile {
    pub fn at(url: &str) -> anyhow::Result<Self> {
        let is_in_memory = url.contains("memory:") || url.contains("=memory");
        ensure!(!is_in_memory, "a database in memory would lose every game. {ADVICE}");
        let parameters = url.split_once('?').unwrap_or_default().1;
        let is_read_only =
            url::form_urlencoded::parse(parameters.as_bytes()).any(|(key, value)| {
                matches!((&*key, &*value), ("mode", "ro") | ("immutable", "true" | "1"))
            });
        ensure!(
            !is_read_only,
            "it is read-only, so no game could be stored. Remove what follows ?"
        );
        ensure!(url.len() <= MAX_PATH_BYTES, "it is longer than {MAX_PATH_BYTES} bytes");
        // The driver's error would repeat the parameter, which may be a password.
        let options = SqliteConnectOptions::from_str(url)
            .map_err(|_| anyhow!("it has a parameter that SQLite does not take"))?;
        ensure!(options.get_filename().file_name().is_some(), "it names no file. {ADVICE}");
        let mut file = Self::with_options(options)?;
        file.backup_folder = Some(file.default_backup_folder());
        Ok(file)
    }

    /// Refers to a backup or a copy, which gets no automatic backups of its own.
    pub(super) fn at_path(path: &Path) -> anyhow::Result<Self> {
        Self::with_options(SqliteConnectOptions::new().filename(path::absolute(path)?))
    }

    fn with_options(options: SqliteConnectOptions) -> anyhow::Result<Self> {
        let path = path::absolute(options.get_filename()).context("its folder cannot be found")?;
        let options = options
            .foreign_keys(true)
            .busy_timeout(BUSY_TIMEOUT)
            .synchronous(SqliteSynchronous::Full)
            .shared_cache(false);
        Ok(Self { path, backup_folder: None, options })
    }

    pub(super) fn default_backup_folder(&self) -> PathBuf {
        self.folder().join("backups")
    }

    pub(super) fn name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }

    /// The absolute path, so that a message reveals a start in the wrong folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A missing file counts as empty.
    pub(in crate::store) fn is_empty(&self) -> bool {
        size(self.path()) == 0
    }

    /// Checks the file without changing it. An error says what is wrong and how to fix it.
    pub async fn examine(&self) -> anyhow::Result<DatabaseState> {
        let path = self.path();
        self.ensure_writable()?;
        self.ensure_log_has_its_database()?;
        if !path.exists() {
            return Ok(DatabaseState::New);
        }
        let contents = self.contents().await.map_err(|error| integrity::explain(error, path))?;
        DatabaseState::of(path.display(), contents.format, &contents.tables, &migrations::SQLITE)
    }

    /// Checks every page, and then reads the file's format and tables.
    pub(super) async fn contents(&self) -> anyhow::Result<FileContents> {
        let mut db = self.for_reading().connect().await?;
        let contents = FileContents::read(&mut db).await;
        db.close().await?;
        contents
    }

    pub(super) fn ensure_writable(&self) -> anyhow::Result<()> {
        let path = self.path();
        self.ensure_folder_is_writable()?;
        ensure!(
            !path.exists() || path.is_file(),
            "{} is not a file. Set DATABASE_URL to one",
            path.display()
        );
        permissions::ensure_writable(path)?;
        permissions::ensure_writable(&self.with_suffix("-wal"))?;
        permissions::ensure_writable(&self.with_suffix("-shm"))
    }

    /// Takes the lock on serving the database, which lasts until the result is dropped or the
    /// process ends. Returns `None` if another process holds it.
    pub fn try_claim(&self) -> anyhow::Result<Option<File>> {
        self.ensure_folder_is_writable()?;
        let path = self.with_suffix(".lock");
        permissions::ensure_writable(&path)?;
        let locked =
            permissions::create_file(&path, self.owner_reference()).and_then(|()| try_lock(&path));
        locked.with_context(|| format!("cannot lock {}", path.display()))
    }

    /// Creates the file for its owner only, since SQLite would make it readable by everyone.
    pub(in crate::store) fn create_if_missing(&self) -> anyhow::Result<()> {
        let created = permissions::create_file(self.path(), self.owner_reference());
        created.with_context(|| format!("cannot create {}", self.path().display()))
    }

    /// Restricts the files to their owner, in case an earlier release or a copy left them open.
    pub(super) fn make_private(&self) {
        for path in ["", "-wal", "-shm", ".lock"].map(|suffix| self.with_suffix(suffix)) {
            if let Err(error) = permissions::restrict(&path) {
                warn!(
                    "Other users can read {}, and that cannot be changed: {error}",
                    path.display()
                );
            }
        }
    }

    /// The path whose owner the bot is assumed to run as: the database, or else its folder.
    pub(super) fn owner_reference(&self) -> &Path {
        if self.path().exists() { self.path() } else { folder_of(self.path()) }
    }

    /// The file's owner, if not the current user. An error if the folder's owner could not use it.
    pub fn other_owner(&self) -> anyhow::Result<Option<String>> {
        permissions::other_owner(self.path(), folder_of(self.path()))
    }

    /// Refuses an empty database that has a write-ahead log, because opening it would delete the
    /// log, which may be all that is left.
    pub(super) fn ensure_log_has_its_database(&self) -> anyhow::Result<()> {
        let path = self.path();
        let log = self.with_suffix("-wal");
        ensure!(
            !self.is_empty() || size(&log) == 0,
            "{} is empty or missing, but its log {} is not. Put the database back, or restore a backup with mancala restore",
            path.display(),
            log.display()
        );
        Ok(())
    }

    fn ensure_folder_is_writable(&self) -> anyhow::Result<()> {
        let folder = folder_of(self.path());
        if let Err(error) = tempfile::tempfile_in(folder) {
            bail!(
                "cannot write in the folder {} ({}). Create it and make it writable, or set DATABASE_URL",
                folder.display(),
                error.kind()
            );
        }
        Ok(())
    }

    /// Runs one query, and leaves the folder as it was.
    pub(in crate::store) async fn peek(&self, sql: &str) -> anyhow::Result<Vec<DbRow>> {
        let mut db = self.for_reading().connect().await?;
        let rows = sqlx::query(AssertSqlSafe(sql)).map(DbRow::Sqlite).fetch_all(&mut db).await;
        db.close().await?;
        Ok(rows?)
    }

    /// Read-only options. With no write-ahead log there is no writer, so the file is opened as
    /// immutable, and SQLite creates no log.
    pub(super) fn for_reading(&self) -> SqliteConnectOptions {
        let options = read_only(self.options.clone());
        options.immutable(!self.with_suffix("-wal").exists())
    }

    /// The folder that holds the file, with links resolved.
    pub fn folder(&self) -> PathBuf {
        let real_path = self.real_path();
        let folder = folder_of(&real_path);
        folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
    }

    /// Links are followed, as SQLite follows them.
    pub(super) fn real_path(&self) -> PathBuf {
        self.path.canonicalize().unwrap_or_else(|_| self.path.clone())
    }

    /// The database's path with `suffix` added.
    pub(super) fn with_suffix(&self, suffix: &str) -> PathBuf {
        let mut name = self.real_path().into_os_string();
        name.push(suffix);
        name.into()
    }
}

/// Options for checks and copies. They take seconds, so sqlx's warning of slow queries is off.
pub(super) fn read_only(options: SqliteConnectOptions) -> SqliteConnectOptions {
    options.read_only(true).disable_statement_logging()
}

/// The file's size in bytes, or 0 if it is missing.
pub(super) fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

/// The parent folder of an absolute `path`.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// `None` while another process has the lock.
fn try_lock(path: &Path) -> std::io::Result<Option<File>> {
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().write(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

impl FileContents {
    async fn read(db: &mut SqliteConnection) -> anyhow::Result<Self> {
        integrity::quick_check(db).await?;
        let names = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
        let tables: Vec<String> = names.fetch_all(&mut *db).await?;
        let mut format = None;
        if tables.iter().any(|table| table == MIGRATIONS_TABLE) {
            let latest = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
            format = latest.fetch_one(db).await?;
        }
        Ok(Self { format, tables })
    }
}
