//! Replaces the database with a backup.
//!
//! The backup is copied beside the database and prepared there. One rename then swaps it in, so a
//! crash at any point leaves either the old database or the new one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sqlx::{ConnectOptions, Connection};

use super::backups::{BackupReason, Backups};
use super::file::{DatabaseFile, FileContents};
use super::integrity::{self, FailureCause};
use super::snapshot::{self, Snapshot};
use super::{SqliteConnections, permissions};
use crate::chat::Timestamp;
use crate::store::deletions::{self, Deletions};
use crate::store::{Backend, DatabaseState, Store, migrations};

/// A restore that has been checked, and has changed nothing yet.
pub struct Restore {
    /// The known deletions that were made after the backup.
    pub later_deletions: Deletions,
    existing: ExistingDatabase,
    copy: Snapshot,
    state: DatabaseState,
    file: DatabaseFile,
    backups: Backups,
    _lock: File,
}

/// The state of the database that is to be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ExistingDatabase {
    Missing,
    Healthy,
    Damaged,
}

impl Restore {
    pub(in crate::store) async fn begin(
        file: &DatabaseFile,
        backup: &Path,
    ) -> anyhow::Result<Self> {
        let name = file.path().display();
        let lock = file.try_claim()?;
        let lock = lock.with_context(|| format!("a bot is serving {name}. Stop it first"))?;
        file.ensure_writable()?;
        let backup = DatabaseFile::at_path(backup)?;
        let state = check_backup(&backup).await?;
        let existing = examine_existing(file).await?;

        let folder = file.folder();
        snapshot::remove_partials(file, &folder)?;
        let prefix = snapshot::partial_prefix(file);
        let copy = Snapshot::take(backup.for_reading(), &folder, &prefix).await;
        let copy = copy.map_err(|error| explain_for_backup(error, &backup))?;

        let backups = Backups::for_restore(file);
        let mut later_deletions = known_deletions(file, &backups).await?;
        later_deletions.subtract(&deletions_in(&backup).await?);
        let file = file.clone();
        Ok(Self { later_deletions, existing, copy, state, file, backups, _lock: lock })
    }

    /// Opens the copy of the backup, which migrates it. Close the store before [`Self::finish`].
    pub async fn open(&self, now: Timestamp) -> anyhow::Result<Store> {
        let copy = DatabaseFile::at_path(self.copy.path())?;
        let connections = SqliteConnections::open(&copy, self.state, now).await?;
        Ok(Store::new(Backend::Sqlite(connections)).await?)
    }

    /// Swaps the copy in, and returns where the database that it replaced is kept.
    pub async fn finish(self, now: Timestamp) -> anyhow::Result<Option<PathBuf>> {
        checkpoint(&DatabaseFile::at_path(self.copy.path())?).await?;
        let kept = self.keep_existing(now).await?;
        // Delete the old database's logs, or SQLite would apply them to the new one.
        for log in ["-wal", "-shm", "-journal"].map(|suffix| self.file.with_suffix(suffix)) {
            if log.exists() {
                fs::remove_file(&log)
                    .with_context(|| format!("cannot delete {}", log.display()))?;
            }
        }
        let target = self.file.real_path();
        snapshot::sync_folder_of(&target);
        permissions::copy_owner(self.file.owner_reference(), self.copy.path());
        self.copy.replace(&target)?;
        Ok(kept)
    }

    async fn keep_existing(&self, now: Timestamp) -> anyhow::Result<Option<PathBuf>> {
        let kept = match self.existing {
            ExistingDatabase::Missing => return Ok(None),
            ExistingDatabase::Damaged => self.backups.keep_damaged(now),
            ExistingDatabase::Healthy => {
                checkpoint(&self.file).await?;
                match self.backups.make(BackupReason::Replaced, now).await {
                    // A backup's full check can find damage that the earlier quick check missed.
                    Err(error) if is_damage(&error) => self.backups.keep_damaged(now),
                    made => made,
                }
            }
        };
        kept.map(Some).context("cannot keep the database that would be replaced")
    }
}

async fn check_backup(backup: &DatabaseFile) -> anyhow::Result<DatabaseState> {
    let name = backup.path().display();
    let metadata = backup.path().metadata().with_context(|| format!("cannot read {name}"))?;
    ensure!(metadata.is_file(), "{name} is not a file. Name one backup");
    let contents = backup.contents().await.map_err(|error| explain_for_backup(error, backup))?;
    match DatabaseState::of(&name, contents.format, &contents.tables, &migrations::SQLITE)? {
        DatabaseState::New => bail!("{name} is empty. Choose another backup"),
        state => Ok(state),
    }
}

fn explain_for_backup(error: anyhow::Error, backup: &DatabaseFile) -> anyhow::Error {
    let name = backup.path().display();
    if is_damage(&error) {
        return error
            .context(format!("{name} is damaged or not a database. Choose another backup"));
    }
    error.context(format!("cannot copy {name}"))
}

/// Classifies the database that will be replaced. A newer format is accepted, to allow a downgrade.
async fn examine_existing(file: &DatabaseFile) -> anyhow::Result<ExistingDatabase> {
    if file.ensure_log_has_its_database().is_err() {
        return Ok(ExistingDatabase::Damaged);
    }
    if !file.path().exists() {
        return Ok(ExistingDatabase::Missing);
    }
    match file.contents().await {
        Ok(FileContents { format: Some(_), .. }) => Ok(ExistingDatabase::Healthy),
        Ok(FileContents { format: None, tables }) => {
            // This refuses another program's database, and leaves only an empty one.
            DatabaseState::of(file.path().display(), None, &tables, &migrations::SQLITE)?;
            Ok(ExistingDatabase::Missing)
        }
        Err(error) if is_damage(&error) => Ok(ExistingDatabase::Damaged),
        Err(error) => Err(integrity::explain(error, file.path())),
    }
}

/// Collects deletions from the database and every backup, since the database may be lost or old.
async fn known_deletions(file: &DatabaseFile, backups: &Backups) -> anyhow::Result<Deletions> {
    let mut known = Deletions::default();
    // Skip an empty database, because opening it would delete its write-ahead log.
    if !file.is_empty() {
        known = deletions_in(file).await?;
    }
    for backup in backups.list()? {
        known.merge(deletions_in(&DatabaseFile::at_path(&backup.path)?).await?);
    }
    Ok(known)
}

/// The deletions in `file`. There are none before format 11, or if that table is damaged.
async fn deletions_in(file: &DatabaseFile) -> anyhow::Result<Deletions> {
    let read = async {
        if file.peek("SELECT 1 FROM sqlite_schema WHERE name = 'deletions'").await?.is_empty() {
            return Ok(Deletions::default());
        }
        Ok(Deletions::from_rows(&file.peek(deletions::ALL).await?)?)
    };
    match read.await {
        Err(error) if is_damage(&error) => Ok(Deletions::default()),
        found => found.map_err(|error| integrity::explain(error, file.path())),
    }
}

/// Moves the write-ahead log into the file. SQLite refuses while another program has the database
/// open, such as `mancala play`, which holds no claim.
async fn checkpoint(file: &DatabaseFile) -> anyhow::Result<()> {
    let leave_wal_mode = async {
        let mut db = file.options.connect().await?;
        let switched = sqlx::query("PRAGMA journal_mode = DELETE").execute(&mut db).await;
        db.close().await.and(switched)
    };
    leave_wal_mode.await.map_err(|error| integrity::explain(error.into(), file.path()))?;
    Ok(())
}

fn is_damage(error: &anyhow::Error) -> bool {
    integrity::classify(error) == FailureCause::Damaged
}
