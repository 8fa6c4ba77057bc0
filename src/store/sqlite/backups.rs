//! The folder of automatic backups, and their expiry.
//!
//! A backup's name is its only record, as in `2027-01-31T040000Z-daily-mancala.db`. Files with
//! other names are never deleted. Only the process that serves the database changes the folder.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, ensure};
use indicatif::HumanBytes;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::file::{DatabaseFile, folder_of, size};
use super::permissions;
use super::snapshot::{self, Snapshot};
use crate::chat::{DAY, Timestamp};

const KEPT_FOR: Duration = Duration::from_hours(14 * 24);
/// A backup must leave this much space free, or the size of the database if that is more.
const MIN_FREE_BYTES: u64 = 32 << 20;
pub const TIME_IN_NAMES: &str = "%Y-%m-%dT%H%M%SZ";

#[derive(Clone)]
pub struct Backups {
    file: DatabaseFile,
    folder: PathBuf,
    /// Returns the free bytes on a folder's disk. Tests replace it to simulate a full disk.
    pub free_space: fn(&Path) -> io::Result<u64>,
}

/// Why a backup was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum BackupReason {
    Daily,
    Migration,
    /// A restore replaced this database.
    Replaced,
    /// A restore replaced this damaged database, whose bytes are kept as they were.
    Damaged,
}

#[derive(Debug)]
pub struct Backup {
    pub path: PathBuf,
    pub made_at: Timestamp,
    pub reason: BackupReason,
}

impl Backup {
    fn is_checked(&self) -> bool {
        self.reason != BackupReason::Damaged
    }
}

impl Backups {
    /// `None` if automatic backups are turned off.
    pub(in crate::store) fn of(file: &DatabaseFile) -> Option<Self> {
        Some(Self::in_folder(file, file.backup_folder.clone()?))
    }

    /// A restore keeps what it replaces even if backups are off.
    pub(super) fn for_restore(file: &DatabaseFile) -> Self {
        let folder = file.backup_folder.clone().unwrap_or_else(|| file.default_backup_folder());
        Self::in_folder(file, folder)
    }

    fn in_folder(file: &DatabaseFile, folder: PathBuf) -> Self {
        let free_space = |folder: &Path| fs4::available_space(folder);
        Self { file: file.clone(), folder, free_space }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The backups that passed their check, oldest first.
    pub fn list(&self) -> anyhow::Result<Vec<Backup>> {
        let mut backups = self.list_all()?;
        backups.retain(Backup::is_checked);
        Ok(backups)
    }

    fn list_all(&self) -> anyhow::Result<Vec<Backup>> {
        let named = files_in(&self.folder)?.into_iter().filter_map(|path| self.read_name(path));
        let beside = files_in(folder_of(self.file.path()))?;
        let numbered = beside.into_iter().filter_map(|path| self.read_numbered_name(path));
        let mut backups: Vec<Backup> = named.chain(numbered).collect();
        backups.sort_by_key(|backup| backup.made_at);
        Ok(backups)
    }

    /// When the next daily backup is due. A new database gets its first after a day.
    pub fn next_daily_at(&self, now: Timestamp) -> Timestamp {
        if !self.file.path().exists() {
            return now + DAY;
        }
        // If the folder cannot be read, a backup is due at once, and that reports the error.
        let backups = self.list().unwrap_or_default();
        // Ignore backups dated in the future by a wrong clock, which would postpone the next one.
        let is_daily =
            |backup: &&Backup| backup.reason == BackupReason::Daily && backup.made_at <= now;
        backups.iter().rfind(is_daily).map_or(now, |latest| latest.made_at + DAY)
    }

    /// Makes and checks a backup, and returns its path. The bot can keep playing meanwhile.
    pub async fn make(&self, reason: BackupReason, now: Timestamp) -> anyhow::Result<PathBuf> {
        self.prepare_folder()?;
        self.ensure_possible()?;
        let prefix = snapshot::partial_prefix(&self.file);
        let snapshot = Snapshot::take(self.file.options.clone(), &self.folder, &prefix).await?;
        permissions::copy_owner(self.file.path(), snapshot.path());
        let path = self.unused_path(reason, now)?;
        snapshot.save_as(&path)?;
        Ok(path)
    }

    /// Copies a damaged database and its write-ahead log unchanged, and returns the copy's path.
    pub(super) fn keep_damaged(&self, now: Timestamp) -> anyhow::Result<PathBuf> {
        self.prepare_folder()?;
        let path = self.unused_path(BackupReason::Damaged, now)?;
        for suffix in ["", "-wal"] {
            let original = self.file.with_suffix(suffix);
            let mut copy = path.clone().into_os_string();
            copy.push(suffix);
            if original.exists() {
                permissions::copy(&original, Path::new(&copy))
                    .with_context(|| self.cannot_write())?;
            }
        }
        snapshot::sync_folder_of(&path);
        Ok(path)
    }

    /// Deletes the backups that are over two weeks old, but never the newest that was checked.
    pub fn expire(&self, now: Timestamp) -> anyhow::Result<()> {
        for Backup { path, .. } in self.expired(now)? {
            fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))?;
        }
        Ok(())
    }

    /// Deletes expired backups before the next one is made, if that frees enough space for it.
    /// Otherwise a disk that backups had filled would never get another.
    pub fn expire_to_make_room(&self, now: Timestamp) -> anyhow::Result<()> {
        let freed: u64 = self.expired(now)?.iter().map(|backup| size(&backup.path)).sum();
        let lacking = self.needed_space().saturating_sub(self.available_space()?);
        if (1..=freed).contains(&lacking) { self.expire(now) } else { Ok(()) }
    }

    /// An error if the folder cannot be written, or a backup would leave too little space to play.
    pub fn ensure_possible(&self) -> anyhow::Result<()> {
        let needed = self.needed_space();
        let available = self.available_space()?;
        ensure!(
            needed <= available,
            "the disk of {} has {} free, and a backup needs {} to leave room for play. \
             Free some space, or set MANCALA_BACKUPS to a folder on another disk",
            self.folder.display(),
            HumanBytes(available),
            HumanBytes(needed)
        );
        tempfile::tempfile_in(self.folder_or_parent()).with_context(|| self.cannot_write())?;
        Ok(())
    }

    fn expired(&self, now: Timestamp) -> anyhow::Result<Vec<Backup>> {
        let mut backups = self.list_all()?;
        let newest = backups.iter().rfind(|backup| backup.is_checked() && backup.made_at <= now);
        let Some(newest) = newest else { return Ok(Vec::new()) };
        let cutoff = newest.made_at.min(now - KEPT_FOR);
        backups.retain(|backup| backup.made_at < cutoff);
        Ok(backups)
    }

    fn needed_space(&self) -> u64 {
        let copy = size(self.file.path()) + size(&self.file.with_suffix("-wal"));
        copy + copy.max(MIN_FREE_BYTES)
    }

    fn available_space(&self) -> anyhow::Result<u64> {
        (self.free_space)(self.folder_or_parent()).with_context(|| self.cannot_write())
    }

    /// The folder, or its parent if the first backup has not created it yet.
    fn folder_or_parent(&self) -> &Path {
        if self.folder.exists() { &self.folder } else { folder_of(&self.folder) }
    }

    fn prepare_folder(&self) -> anyhow::Result<()> {
        permissions::create_folder(&self.folder, self.file.owner_reference())
            .and_then(|()| snapshot::remove_partials(&self.file, &self.folder))
            .with_context(|| self.cannot_write())
    }

    fn cannot_write(&self) -> String {
        let folder = self.folder.display();
        format!("cannot write in the folder {folder}. Make it writable, or set MANCALA_BACKUPS")
    }

    /// A path for a new backup. If the name is taken, its time moves on by a second.
    fn unused_path(&self, reason: BackupReason, now: Timestamp) -> anyhow::Result<PathBuf> {
        let mut second = now.0;
        loop {
            let time = jiff::Timestamp::from_second(second)?.strftime(TIME_IN_NAMES);
            let path = self.folder.join(format!("{time}-{reason}-{}", self.file.name()));
            if !path.exists() {
                return Ok(path);
            }
            second += 1;
        }
    }

    fn read_name(&self, path: PathBuf) -> Option<Backup> {
        let name = path.file_name()?.to_str()?;
        let (time, rest) = name.split_at_checked(name.find('Z')? + 1)?;
        let (reason, database) = rest.strip_prefix('-')?.split_once('-')?;
        let reason = reason.parse().ok()?;
        let suffix = database.strip_prefix(&*self.file.name())?;
        let is_a_log = reason == BackupReason::Damaged && ["-wal", "-shm"].contains(&suffix);
        let time = DateTime::strptime(TIME_IN_NAMES, time).ok()?;
        let made_at = Timestamp(Offset::UTC.to_timestamp(time).ok()?.as_second());
        (suffix.is_empty() || is_a_log).then_some(Backup { path, made_at, reason })
    }

    /// Recognises a backup made before release 0.5.0, such as `mancala.db.format-4.backup-1`.
    fn read_numbered_name(&self, path: PathBuf) -> Option<Backup> {
        let rest = path.file_name()?.to_str()?.strip_prefix(&*self.file.name())?;
        let (format, number) = rest.strip_prefix(".format-")?.split_once(".backup-")?;
        format.parse::<u32>().and(number.parse::<u32>()).ok()?;
        let modified = jiff::Timestamp::try_from(path.metadata().ok()?.modified().ok()?).ok()?;
        let made_at = Timestamp(modified.as_second());
        Some(Backup { path, made_at, reason: BackupReason::Migration })
    }
}

/// The files in `folder`, or none if it does not exist.
fn files_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let entries =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    entries.with_context(|| format!("cannot read the folder {}", folder.display()))
}
