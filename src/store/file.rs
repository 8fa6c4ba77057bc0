//! The database as a file: finding it, checking it before it is touched, and copying it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::NamedTempFile;

pub static MIGRATOR: Migrator = sqlx::migrate!();

/// How long to wait for another program's lock before apologising to the player.
const LOCK_WAIT: Duration = Duration::from_secs(3);

pub struct DatabaseFile {
    pub(super) options: SqliteConnectOptions,
}

/// What a sound database needs before it can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// It is missing or empty, and will be created.
    New,
    /// It is in this older format, and will be copied and then migrated.
    Outdated(i64),
    Current,
}

impl DatabaseFile {
    pub fn at(url: &str) -> anyhow::Result<Self> {
        // The error leaves the URL out, since one for another database may hold a password.
        let is_file = (url.starts_with("sqlite:") || !url.contains("://"))
            && !url.contains("memory:")
            && !url.contains("=memory");
        ensure!(is_file, "DATABASE_URL must name a SQLite file, as in sqlite://mancala.db");
        let options =
            SqliteConnectOptions::from_str(url).context("DATABASE_URL is not a SQLite URL")?;
        ensure!(options.get_filename().file_name().is_some(), "DATABASE_URL names no file");
        Ok(Self { options: options.foreign_keys(true).busy_timeout(LOCK_WAIT) })
    }

    pub fn path(&self) -> &Path {
        self.options.get_filename()
    }

    /// Changes no data. An error says what is wrong and how to mend it.
    pub async fn examine(&self) -> anyhow::Result<Condition> {
        let (path, folder) = (self.path(), folder_of(self.path()));
        NamedTempFile::new_in(folder).map_err(|error| error.kind()).or_else(|cause| {
            bail!("cannot write in the folder {} ({cause}). Create it and make it writable, or set DATABASE_URL", folder.display())
        })?;
        if !path.exists() {
            return Ok(Condition::New);
        }
        let metadata = path.metadata()?;
        ensure!(metadata.is_file(), "{} is not a file. Set DATABASE_URL to one", path.display());
        ensure!(
            !metadata.permissions().readonly(),
            "{} is read-only. Make it writable",
            path.display()
        );

        let unsound = || {
            format!(
                "{} is damaged, locked or not a database, and was left as it is. If it is damaged, restore a backup",
                path.display()
            )
        };
        let (format, has_tables) = contents(&self.options).await.with_context(unsound)?;
        let latest = MIGRATOR.iter().map(|migration| migration.version).max();
        match format {
            None if has_tables => bail!(
                "{} is another program's database. Set DATABASE_URL to another file",
                path.display()
            ),
            None => Ok(Condition::New),
            _ if format == latest => Ok(Condition::Current),
            Some(format) if Some(format) < latest => Ok(Condition::Outdated(format)),
            Some(format) => bail!(
                "{} is from a newer release (format {format}), and was left as it is. Upgrade mancala, or restore a backup",
                path.display()
            ),
        }
    }

    /// Writes a checked snapshot, even while the bot runs. `target` appears whole or not at all.
    pub async fn back_up(&self, target: &Path) -> anyhow::Result<()> {
        ensure!(
            self.path().is_file(),
            "there is no database at {}. Set DATABASE_URL",
            self.path().display()
        );
        ensure!(!target.exists(), "{} exists, and a backup never overwrites", target.display());
        let folder = std::path::absolute(folder_of(target))?;
        let partial = tempfile::Builder::new().prefix(".mancala-partial-").tempfile_in(&folder);
        let partial =
            partial.with_context(|| format!("cannot write in the folder {}", folder.display()))?;

        let mut source = self.options.clone().read_only(true).connect().await?;
        let copied = sqlx::query("VACUUM INTO $1")
            .bind(partial.path().to_string_lossy())
            .execute(&mut source)
            .await;
        source.close().await?;
        copied.with_context(|| format!("cannot copy {}", self.path().display()))?;

        let mut copy =
            SqliteConnectOptions::new().filename(partial.path()).read_only(true).connect().await?;
        let verdict = check(&mut copy, "PRAGMA integrity_check(1)").await;
        copy.close().await?;
        verdict.context("the copy failed its check")?;

        partial.as_file().sync_all()?;
        partial.persist_noclobber(target)?;
        // This makes the new name durable too. Windows cannot open a folder, and has no need to.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    /// A name beside the database that nothing has yet.
    pub(super) fn spare_name(&self, format: i64) -> PathBuf {
        let named =
            |number| self.path().with_added_extension(format!("format-{format}.backup-{number}"));
        (1..=u32::MAX).map(named).find(|path| !path.exists()).unwrap_or_else(|| named(0))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The last migration applied, and whether there are any tables of the application's own.
async fn contents(options: &SqliteConnectOptions) -> anyhow::Result<(Option<i64>, bool)> {
    let mut db = options.clone().read_only(true).connect().await?;
    check(&mut db, "PRAGMA quick_check(1)").await?;
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut db)
            .await?;
    let (ledger, own): (Vec<_>, Vec<_>) =
        tables.iter().partition(|name| *name == "_sqlx_migrations");
    let mut format = None;
    if !ledger.is_empty() {
        format = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations")
            .fetch_one(&mut db)
            .await?;
    }
    db.close().await?;
    Ok((format, !own.is_empty()))
}

async fn check(db: &mut SqliteConnection, pragma: &'static str) -> anyhow::Result<()> {
    let verdict: String = sqlx::query_scalar(pragma).fetch_one(db).await?;
    ensure!(verdict == "ok", "{}", verdict.replace('\n', " "));
    Ok(())
}
