//! Daily backups over weeks, with crashes and a full disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::harness::{self, ANN, BOB};
use super::simulated_bot::SimulatedBot;
use crate::chat::{DAY, Timestamp};
use crate::program::database::restore_and_report;
use crate::store::{Backups, Database};

const HOUR: Duration = Duration::from_hours(1);
const MEGABYTE: u64 = 1 << 20;
const GAMES: &str = "SELECT COUNT(*) FROM games";

/// The file `capacity`, beside the database, says how many bytes the disk has for backups.
fn simulated_free_space(folder: &Path) -> io::Result<u64> {
    let mut files = folder.ancestors().map(|folder| folder.join("capacity"));
    let file = files.find(|file| file.exists()).unwrap();
    let capacity: u64 = fs::read_to_string(&file)?.parse().unwrap();
    let backups = file.with_file_name("backups").read_dir().into_iter().flatten();
    let used: u64 = backups.map(|entry| entry.unwrap().metadata().unwrap().len()).sum();
    Ok(capacity.saturating_sub(used))
}

fn set_capacity(t: &SimulatedBot, bytes: u64) {
    fs::write(t.file().with_file_name("capacity"), bytes.to_string()).unwrap();
}

async fn start() -> (SimulatedBot, Backups) {
    let mut t = SimulatedBot::on_file();
    let mut backups = Database::at(&t.database.url).unwrap().backups().unwrap();
    backups.free_space = simulated_free_space;
    t.backups = Some(backups.clone());
    set_capacity(&t, 1000 * MEGABYTE);
    t.start().await;
    (t, backups)
}

fn backup_times(backups: &Backups) -> Vec<Timestamp> {
    backups.list().unwrap().iter().map(|backup| backup.made_at).collect()
}

#[tokio::test(start_paused = true)]
#[ignore = "it takes seconds, so CI runs it"]
async fn sixty_days_with_crashes_and_a_full_disk_leave_two_weeks_of_backups_that_restore() {
    let (mut t, backups) = start().await;
    let mut rng = ChaCha12Rng::seed_from_u64(0);
    let archive = TempDir::new().unwrap();
    let mut games_in: BTreeMap<PathBuf, u32> = BTreeMap::new();
    let mut played_at: Vec<Timestamp> = Vec::new();
    let partial = backups.folder().join(".mancala-partial-mancala.db-crash");

    for hour in 0..60 * 24 {
        // The disk is full twice, the second time for longer than backups are kept.
        let is_full = matches!(hour / 24, 10..13 | 22..40);
        set_capacity(&t, if is_full { MEGABYTE } else { 1000 * MEGABYTE });
        let before = backup_times(&backups);
        if rng.random_ratio(1, 30) {
            t.kill();
            fs::write(&partial, "SQLite format 3, cut short").unwrap();
            t.advance(HOUR / 3).await;
            t.start().await;
        }
        if hour % 24 == 7 {
            t.resign(BOB, &t.duel(ANN, BOB).await).await;
            played_at.push(t.now());
        }
        t.advance(HOUR).await;

        let after = backup_times(&backups);
        let oldest = *after.first().unwrap();
        let newest = *after.last().unwrap();
        if is_full {
            assert_eq!(after, before, "at hour {hour}");
        } else {
            assert!(t.now().since(newest) <= DAY + HOUR, "none is recent at hour {hour}");
            assert!(newest.since(oldest) <= DAY * 14, "one is too old at hour {hour}");
        }
        let is_lost = |time: &&Timestamp| !after.contains(time) && newest.since(**time) <= DAY * 14;
        assert_eq!(before.iter().find(is_lost), None, "at hour {hour}");
        assert!(after.windows(2).all(|pair| pair[1].since(pair[0]) >= DAY), "at hour {hour}");

        let path = backups.list().unwrap().pop().unwrap().path;
        let archived = archive.path().join(path.file_name().unwrap());
        if !archived.exists() {
            fs::copy(path, &archived).unwrap();
            let games = played_at.iter().filter(|&&time| time <= newest).count();
            games_in.insert(archived, games as u32);
        }
    }
    t.kill();
    t.advance(DAY).await;
    t.start().await;
    t.kill();
    assert!((13..=15).contains(&backup_times(&backups).len()) && !partial.exists());
    assert!(t.log().contains("The daily backup was skipped"));
    assert!(games_in.len() >= 39, "{games_in:?}");

    let target = harness::Database::file(&archive.path().join("restored.db"));
    for (backup, games) in games_in {
        restore_and_report(&Database::at(&target.url).unwrap(), &backup, Arc::default())
            .await
            .unwrap();
        assert_eq!(target.count(GAMES), games, "{}", backup.display());
    }
}

#[tokio::test(start_paused = true)]
async fn a_disk_that_the_backups_have_filled_gets_new_ones_as_the_old_expire() {
    let (t, backups) = start().await;
    let first = fs::File::options().write(true).open(&backups.list().unwrap()[0].path).unwrap();
    first.set_len(10 * MEGABYTE).unwrap();
    t.advance(DAY + HOUR).await;
    // A backup must leave 32 MB free, so there is room only without the first.
    set_capacity(&t, 40 * MEGABYTE);
    t.advance(DAY * 12).await;
    assert_eq!(backup_times(&backups).len(), 2);

    t.advance(DAY * 2).await;
    assert!(t.now().since(*backup_times(&backups).last().unwrap()) < DAY);
}

#[tokio::test(start_paused = true)]
async fn only_this_databases_automatic_backups_expire_and_an_earlier_releases_do_too() {
    let (t, backups) = start().await;
    let expiring = [
        "../mancala.db.format-4.backup-1",
        "2027-01-01T000000Z-migration-mancala.db",
        "2027-01-01T000000Z-replaced-mancala.db",
        "2027-01-01T000000Z-damaged-mancala.db",
        "2027-01-01T000000Z-damaged-mancala.db-wal",
    ];
    let lasting = [
        "../mancala.db.format-4.backup-1.mine",
        "mancala-2027-01-01T000000Z.db",
        "2027-01-01T000000Z-daily-club.db",
        "2027-01-01T000000Z-daily-mancala.db.gz",
        ".mancala-partial-Ab12Cd",
        // A backup dated in the future by a wrong clock must not postpone the next one.
        "2090-01-01T000000Z-daily-mancala.db",
    ];
    for name in expiring.iter().chain(&lasting) {
        let file = fs::File::create(backups.folder().join(name)).unwrap();
        file.set_modified(t.state().now() - DAY * 30).unwrap();
    }
    t.advance(DAY + HOUR).await;
    let exists = |name| backups.folder().join(name).exists();
    assert_eq!((expiring.map(exists), lasting.map(exists)), ([false; 5], [true; 6]));
    assert_eq!(backups.next_daily_at(t.now()), backup_times(&backups)[1] + DAY);
}
