//! Taps while the bot makes its daily backup of the large database.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::bot_process::BotProcess;
use crate::crowd::Crowd;
use crate::harness::until;

/// This wait keeps the bot's start-up work out of the figures.
const AFTER_START: Duration = Duration::from_secs(20);
/// The write-ahead log grows during a backup, so this time is added to include its checkpoint.
const AFTERWARDS: Duration = Duration::from_secs(2);

pub async fn measure(t: &mut BotProcess, crowd: &mut Crowd) {
    schedule(t, AFTER_START);
    println!("While that database is backed up");
    tap_through_backup(t, crowd).await;

    schedule(t, AFTER_START);
    let expired = add_expired_backup(t);
    println!("The same, and an expired backup of that size is then deleted");
    tap_through_backup(t, crowd).await;
    assert!(!expired.exists(), "the expired backup was not deleted in the time measured");
}

async fn tap_through_backup(t: &mut BotProcess, crowd: &mut Crowd) {
    t.kill();
    fs::remove_file(t.folder.path().join("log")).unwrap();
    t.start().await;
    crowd.processes = vec![t.process().id()];
    until("the backup to begin", || is_under_way(t).then_some(())).await;

    let started = Instant::now();
    let mut last_seen = started;
    let goes_on = |number: u32| {
        if number.is_multiple_of(100) && is_under_way(t) {
            last_seen = Instant::now();
        }
        last_seen.elapsed() < AFTERWARDS
    };
    let report = crowd.tap_while(t, 1000, goes_on).await;
    t.logs("Wrote and checked the backup").await;
    println!("  {report}\n  the backup took {:.1?}", last_seen - started);
}

/// Makes the next backup due after `delay`, by renaming the latest, whose name gives its time.
pub fn schedule(t: &BotProcess, delay: Duration) {
    let made_at = jiff::Timestamp::now() + delay - Duration::from_hours(24);
    let name = made_at.strftime("%Y-%m-%dT%H%M%SZ-daily-mancala.db").to_string();
    fs::remove_dir_all(folder(t)).ok();
    fs::create_dir(folder(t)).unwrap();
    fs::write(folder(t).join(name), "").unwrap();
}

fn add_expired_backup(t: &BotProcess) -> PathBuf {
    let path = folder(t).join("2000-01-01T000000Z-daily-mancala.db");
    fs::copy(t.file(), &path).unwrap();
    File::open(&path).unwrap().sync_all().unwrap();
    path
}

fn is_under_way(t: &BotProcess) -> bool {
    let mut files = folder(t).read_dir().unwrap();
    files.any(|file| file.unwrap().file_name().to_string_lossy().starts_with(".mancala-partial-"))
}

fn folder(t: &BotProcess) -> PathBuf {
    t.folder.path().join("backups")
}
