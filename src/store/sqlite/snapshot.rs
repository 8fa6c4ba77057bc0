//! A checked copy of a database. The copy has a temporary name until it is complete, so that a
//! crash never leaves half a file that looks like a backup.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, ensure};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::TempPath;

use super::file::{DatabaseFile, folder_of, read_only};
use super::integrity;

const PARTIAL: &str = ".mancala-partial-";
const BYTES_PER_SYNC: u64 = 2 << 20;
/// How many SQLite instructions run between checks of the copy's size. A row takes a few.
const STEPS_PER_CHECK: i32 = 2000;

/// A copy whose file is deleted on drop, unless it has been saved.
pub struct Snapshot(TempPath);

/// Writes a copy to `target`, which must not exist, even while the bot runs.
pub async fn back_up(file: &DatabaseFile, target: &Path) -> anyhow::Result<()> {
    let name = file.path().display();
    ensure!(file.path().is_file(), "there is no database at {name}. Set DATABASE_URL");
    file.ensure_log_has_its_database()?;
    ensure!(!target.exists(), "{} exists, and a backup never overwrites", target.display());
    let target = std::path::absolute(target)?;
    let taken = Snapshot::take(file.options.clone(), folder_of(&target), PARTIAL).await;
    taken.with_context(|| format!("cannot copy {name}"))?.save_as(&target)
}

/// The prefix of the serving process's snapshots. `mancala backup` uses another, so that
/// [`remove_partials`] never deletes one that is being written.
pub fn partial_prefix(file: &DatabaseFile) -> String {
    format!("{PARTIAL}{}-", file.name())
}

/// Deletes the snapshots of `file` that an earlier process left unfinished.
pub fn remove_partials(file: &DatabaseFile, folder: &Path) -> io::Result<()> {
    let prefix = partial_prefix(file);
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

impl Snapshot {
    /// The copy is made in `folder`, under a name that starts with `prefix`. Only its owner can read it.
    pub async fn take(
        source: SqliteConnectOptions,
        folder: &Path,
        prefix: &str,
    ) -> anyhow::Result<Self> {
        let partial = tempfile::Builder::new().prefix(prefix).tempfile_in(folder);
        let partial =
            partial.with_context(|| format!("cannot write in the folder {}", folder.display()))?;
        let (file, path) = partial.into_parts();
        let snapshot = Self(path);

        let mut source = read_only(source).connect().await?;
        source.lock_handle().await?.set_progress_handler(STEPS_PER_CHECK, sync_as_it_grows(file));
        let vacuum = sqlx::query("VACUUM INTO $1").bind(snapshot.path().to_string_lossy());
        let copied = vacuum.execute(&mut source).await;
        source.close().await?;
        copied?;

        let options = read_only(SqliteConnectOptions::new().filename(snapshot.path()));
        let mut copy = options.connect().await?;
        let verdict = integrity::full_check(&mut copy).await;
        copy.close().await?;
        verdict.context("cannot check the copy")?;
        Ok(snapshot)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Renames the copy to `target`, which must be in the same folder and must not exist.
    pub fn save_as(self, target: &Path) -> anyhow::Result<()> {
        sync_file(self.path())?;
        self.0.persist_noclobber(target)?;
        sync_folder_of(target);
        Ok(())
    }

    /// Atomically replaces `target`, which must be in the same folder.
    pub fn replace(self, target: &Path) -> anyhow::Result<()> {
        sync_file(self.path())?;
        self.0.persist(target)?;
        sync_folder_of(target);
        Ok(())
    }
}

/// A progress handler that syncs the copy in small pieces. One large sync at the end would hold up
/// every commit on the same disk, and so every tap.
fn sync_as_it_grows(file: File) -> impl FnMut() -> bool {
    let mut synced = 0;
    move || {
        let written = file.metadata().map_or(synced, |metadata| metadata.len());
        if written >= synced + BYTES_PER_SYNC {
            // A failure is ignored here, because SQLite's own sync at the end reports it.
            file.sync_data().ok();
            synced = written;
        }
        true
    }
}

fn sync_file(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    File::options().write(true).open(path)?.sync_all()
}

/// Makes a rename in the folder durable. Windows cannot open a folder, and does not need this.
pub fn sync_folder_of(path: &Path) {
    if let Ok(folder) = File::open(folder_of(path)) {
        folder.sync_all().ok();
    }
}
