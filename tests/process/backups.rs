//! Automatic backups, and `mancala restore`.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use serde_json::Value;

use crate::bot_process::BotProcess;
use crate::command_line::Ran;
use crate::files::run;
use crate::harness::{ANN, BOB, CAT, Database, Person, until};

const FORMAT_4: &[u8] = include_bytes!("../data/format-4-phases.sqlite");
const FORMAT: &str = "SELECT MAX(version) FROM _sqlx_migrations";

/// The backups that have this word in their names, oldest first.
fn kept(t: &BotProcess, reason: &str) -> Vec<PathBuf> {
    let entries = t.folder.path().join("backups").read_dir().into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.file_name().unwrap().to_str().unwrap().contains(reason));
    paths.sort();
    paths
}

async fn assert_succeeds(t: &BotProcess, args: &str) -> Ran {
    let ran = run(t.mancala(), args).await;
    assert!(ran.succeeded, "{args}: {}", ran.errors);
    ran
}

async fn play_a_duel(t: &BotProcess, blue: &Person, red: &Person) {
    t.resign(red, &t.duel(blue, red).await).await;
}

async fn games_of(t: &BotProcess, person: &Person) -> usize {
    let export = assert_succeeds(t, &format!("export {}", person.id)).await.out;
    serde_json::from_str::<Value>(&export).unwrap()["games"].as_array().unwrap().len()
}

/// A running bot, with a duel of Ann and Bob in `copy.db`.
async fn backed_up() -> BotProcess {
    let t = BotProcess::on_file().await.started().await;
    play_a_duel(&t, ANN, BOB).await;
    assert_succeeds(&t, "backup copy.db").await;
    t
}

/// A stopped bot whose database of format 4 has been backed up and then migrated.
async fn migrated() -> BotProcess {
    let t = BotProcess::on_file().await;
    fs::write(t.file(), FORMAT_4).unwrap();
    assert_succeeds(&t, "play").await;
    t
}

#[tokio::test]
async fn a_start_backs_up_a_database_that_has_no_recent_backup_unless_it_is_new() {
    let mut t = BotProcess::on_file().await.started().await;
    play_a_duel(&t, ANN, BOB).await;
    assert!(kept(&t, "daily").is_empty());
    t.restart().await;
    t.logs("Wrote and checked the backup").await;
    let backup = kept(&t, "daily").remove(0);
    assert_eq!(Database::file(&backup).count("SELECT COUNT(*) FROM games"), 1);
    assert!(run(t.mancala(), "doctor").await.out.contains("ok    backups: 1 kept"));
    #[cfg(unix)]
    for (path, mode) in [(&*backup, 0o600), (backup.parent().unwrap(), 0o700)] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[tokio::test]
async fn a_setting_names_the_folder_or_turns_backups_off() {
    let mut t = BotProcess::on_file().await;
    let backups_made = async |t: &mut BotProcess, setting| {
        fs::write(t.file(), FORMAT_4).unwrap();
        t.settings = vec![("MANCALA_BACKUPS", setting)];
        let ran = run(t.mancala(), "play").await;
        (ran.succeeded, t.folder.path().join(setting).read_dir().map_or(0, Iterator::count))
    };
    assert_eq!(backups_made(&mut t, "Off").await, (true, 0));
    assert_eq!(backups_made(&mut t, "elsewhere").await, (true, 1));
    assert_eq!(backups_made(&mut t, "unmounted/backups").await, (false, 0));
    assert_eq!(t.database.count(FORMAT), 4);
    assert!(run(t.mancala(), "doctor").await.out.contains("FAULT backups: cannot write in"));
    assert!(kept(&t, "").is_empty());
}

#[tokio::test]
async fn a_restore_works_after_a_crash_and_twice_and_can_be_undone() {
    let mut t = backed_up().await;
    assert!(run(t.mancala(), "restore copy.db").await.errors.contains("Stop it first"));
    for _ in 0..2 {
        play_a_duel(&t, BOB, CAT).await;
        t.kill();
        assert!(t.file().with_extension("db-wal").exists());
        assert_succeeds(&t, "restore copy.db").await;
        t.start().await;
        assert_eq!(games_of(&t, BOB).await, 1);
    }
    t.kill();
    let replaced = kept(&t, "replaced");
    assert_eq!(replaced.len(), 2);
    assert_succeeds(&t, &format!("restore {}", replaced[1].display())).await;
    assert_eq!((games_of(&t, BOB).await, games_of(&t, CAT).await), (2, 1));
}

#[tokio::test]
async fn a_file_that_is_no_sound_backup_changes_nothing() {
    let mut t = backed_up().await;
    t.kill();
    let path = |name| t.folder.path().join(name);
    let sound = fs::read(path("copy.db")).unwrap();
    let mut overwritten = sound.clone();
    overwritten[8192..16384].fill(0xff);
    for (name, bytes) in [
        ("overwritten.db", &overwritten[..]),
        ("short.db", &sound[..sound.len() / 2]),
        ("text.db", b"not a database at all"),
        ("empty.db", b""),
        ("foreign.db", b""),
        ("newer.db", &sound),
    ] {
        fs::write(path(name), bytes).unwrap();
    }
    Database::file(&path("foreign.db")).execute("CREATE TABLE recipes (name)");
    Database::file(&path("newer.db")).execute("UPDATE _sqlx_migrations SET version = version + 90");

    let before = fs::read(t.file()).unwrap();
    for (name, cause) in [
        ("overwritten.db", "is damaged"),
        ("short.db", "is damaged"),
        ("text.db", "not a database"),
        ("empty.db", "is empty"),
        ("foreign.db", "another program's"),
        ("newer.db", "from a newer release"),
        ("missing.db", "cannot read"),
        (".", "is not a file"),
    ] {
        let ran = run(t.mancala(), &format!("restore {name}")).await;
        assert!(!ran.succeeded && ran.errors.contains(cause), "{name}: {}", ran.errors);
    }
    let over_foreign = run(t.mancala(), "--database-url foreign.db restore copy.db").await;
    assert!(over_foreign.errors.contains("another program's"), "{}", over_foreign.errors);
    assert!(fs::read(t.file()).unwrap() == before && kept(&t, "").is_empty());
}

#[tokio::test]
async fn a_damaged_or_lost_database_is_replaced_and_what_is_left_of_it_is_kept() {
    for remains in [Some(&b"not a database at all"[..]), Some(b""), None] {
        let mut t = backed_up().await;
        play_a_duel(&t, BOB, CAT).await;
        t.kill();
        let log = t.file().with_extension("db-wal");
        // This log is incomplete, or else SQLite would read the first page from it.
        let stale_log = b"half a log".repeat(10);
        fs::write(&log, &stale_log).unwrap();
        match remains {
            Some(bytes) => fs::write(t.file(), bytes).unwrap(),
            None => fs::remove_file(t.file()).unwrap(),
        }
        assert!(
            assert_succeeds(&t, "restore copy.db")
                .await
                .out
                .contains("so are its latest deletions")
        );
        let damaged: Vec<_> =
            kept(&t, "damaged").iter().map(|path| fs::read(path).unwrap()).collect();
        assert_eq!(damaged, Vec::from_iter(remains.into_iter().chain([&stale_log[..]])));
        assert!(!log.exists());
        assert_eq!(games_of(&t, BOB).await, 1);
    }
}

#[tokio::test]
async fn a_restore_leaves_out_a_user_who_has_deleted_their_data_but_not_what_they_did_since() {
    let mut t = backed_up().await;
    assert_succeeds(&t, &format!("forget {}", ANN.id)).await;
    play_a_duel(&t, ANN, CAT).await;
    assert_succeeds(&t, "backup returned.db").await;
    t.kill();

    for (backup, games) in [("copy.db", 0), ("copy.db", 0), ("returned.db", 1), ("copy.db", 0)] {
        assert_succeeds(&t, &format!("restore {backup}")).await;
        assert_eq!((games_of(&t, ANN).await, games_of(&t, BOB).await), (games, 1), "{backup}");
    }

    // With the database gone, the automatic backups still know of the deletion.
    fs::remove_file(t.file()).unwrap();
    assert!(
        assert_succeeds(&t, "restore copy.db").await.out.contains("deleted their data since: 1")
    );
    assert!(!fs::read(t.file()).unwrap().windows(3).any(|bytes| bytes == b"Ann"));
}

#[tokio::test]
async fn an_older_format_is_restored_as_it_is_unless_someone_must_be_left_out() {
    let t = migrated().await;
    let restore = format!("restore {}", kept(&t, "migration")[0].display());
    assert_succeeds(&t, &restore).await;
    assert_eq!(t.database.count(FORMAT), 4);

    let player = t.database.integers("SELECT blue_id FROM games")[0];
    assert_succeeds(&t, &format!("forget {player}")).await;
    assert_succeeds(&t, &restore).await;
    let games = format!("SELECT COUNT(*) FROM games WHERE {player} IN (blue_id, red_id)");
    assert_eq!(t.database.count(&games), 0);
}

#[tokio::test]
async fn a_restore_is_refused_under_a_game_in_a_terminal() {
    let mut t = backed_up().await;
    t.kill();
    let mut play = t.mancala();
    play.arg("play").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    t.process = Some(play.spawn().unwrap());
    let has_begun = || t.database.count("SELECT COUNT(*) FROM games") == 2;
    until("the game to begin", || has_begun().then_some(())).await;
    let ran = run(t.mancala(), "restore copy.db").await;
    assert!(ran.errors.contains("another program is using"), "{}", ran.errors);
    assert!(has_begun());
}

#[tokio::test]
async fn a_new_database_beside_backups_of_an_old_one_gets_a_warning() {
    let t = migrated().await;
    fs::remove_file(t.file()).unwrap();
    assert!(assert_succeeds(&t, "play").await.errors.contains("mancala restore"));
}

/// Only root can give a file away. For anyone else, the files are theirs anyway.
#[cfg(unix)]
#[tokio::test]
async fn what_root_restores_belongs_to_the_bots_user() {
    use std::os::unix::fs::{MetadataExt, chown};

    let mut t = backed_up().await;
    t.stop("TERM").await;
    chown(t.file(), Some(65_534), None).ok();
    let owner = t.file().metadata().unwrap().uid();
    assert_succeeds(&t, "restore copy.db").await;
    let replaced = kept(&t, "replaced").remove(0);
    for path in [&t.file(), &replaced, replaced.parent().unwrap()] {
        let metadata = path.metadata().unwrap();
        assert_eq!((metadata.uid(), metadata.mode() & 0o077), (owner, 0), "{}", path.display());
    }
}

#[tokio::test]
async fn the_doctor_points_to_the_backup_of_a_database_that_is_gone() {
    let t = migrated().await;
    let advice = format!("mancala restore {}", kept(&t, "migration")[0].display());
    let advises = async || run(t.mancala(), "doctor").await.out.contains(&advice);
    assert!(!advises().await);
    fs::write(t.file(), "").unwrap();
    assert!(advises().await);
    fs::remove_file(t.file()).unwrap();
    assert!(advises().await);
}
