//! Tests that apply only to SQLite.

use futures_util::future::join_all;
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

use super::*;
use crate::game::testing::*;
use crate::game::{Game, GameId, Player};
use crate::store::tests::{insert, stored, update};
use crate::store::value::values;
use crate::store::{Database, DatabaseState, Store, Writes, games, users};

fn file_in(folder: &TempDir, name: &str) -> DatabaseFile {
    DatabaseFile::at(folder.path().join(name).to_str().unwrap()).unwrap()
}

async fn open(folder: &TempDir, name: &str) -> Store {
    Database::at(folder.path().join(name).to_str().unwrap()).unwrap().open(NOON).await.unwrap()
}

async fn temporary_file() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (open(&folder, "mancala.db").await, folder)
}

#[tokio::test]
async fn commits_are_synced_on_a_sqlite_without_the_wal_reset_bug() {
    let (store, _folder) = temporary_file().await;
    let check = "UPDATE globals SET is_down = 0
                 WHERE $1 = (SELECT * FROM pragma_journal_mode)
                   AND $2 = (SELECT * FROM pragma_synchronous)";
    store
        .commit(Writes::of(|writes| writes.guard(check, values!["wal".to_owned(), 2_i64])))
        .await
        .unwrap();
    let version: String = store.one("SELECT sqlite_version()", Vec::new()).await.unwrap();
    let version: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
    assert!(version >= vec![3, 51, 3], "{version:?}");
}

#[tokio::test]
async fn an_older_format_is_copied_before_it_is_migrated() {
    let folder = TempDir::new().unwrap();
    let mut old =
        file_in(&folder, "old.db").options.create_if_missing(true).connect().await.unwrap();
    crate::store::migrations::SQLITE.run_to(1, &mut old).await.unwrap();
    sqlx::query("INSERT INTO users (id, is_muted) VALUES (1, 1)").execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let store = open(&folder, "old.db").await;
    let chosen = users::preferences(&store, ann().id).await.unwrap();
    assert!(chosen.mutes_challenges && chosen.mutes_turns);
    assert_eq!(file_in(&folder, "old.db").examine().await.unwrap(), DatabaseState::Current);
    let backup = file_in(&folder, "backups/2027-01-15T120000Z-migration-old.db");
    assert_eq!(backup.examine().await.unwrap(), DatabaseState::Outdated(1));
}

#[tokio::test]
async fn a_full_disk_leaves_the_game_as_it_was() {
    let (store, _folder) = temporary_file().await;
    let limit = Writes::of(|writes| writes.add("PRAGMA max_page_count = 80", values![]));
    store.commit(limit).await.unwrap();
    insert(&store, &duel()).await.unwrap();

    let mut bloated = duel().after("A");
    bloated.play.players.red = Player::Member(member(2, &"x".repeat(500_000)));
    let error = update(&store, bloated, 1).await.unwrap_err();
    assert!(error.to_string().contains("full") && error.is_outage(), "{error}");
    assert_eq!(stored(&store, duel().id).await, Some(duel()));
    update(&store, duel().after("A"), 1).await.unwrap();
}

#[tokio::test]
async fn when_a_shared_commit_fails_every_writer_hears_of_it() {
    let (store, _folder) = temporary_file().await;
    let new_game =
        |id| Writes::of(|writes| games::insert(writes, &Game { id: GameId(id), ..duel() }));
    // This foreign key is broken, which SQLite finds only at the commit.
    let mut broken = new_game(2);
    broken.add("PRAGMA defer_foreign_keys = ON", values![]);
    broken.add(
        "INSERT INTO reviews (game_id, verdicts) VALUES ($1, $2)",
        values![99_i64, String::new()],
    );

    // On this one thread, all three are queued before the writer's task can run.
    let commits = [new_game(1), broken, new_game(3)].map(|writes| store.commit(writes));
    for result in join_all(commits).await {
        assert!(!result.unwrap_err().is_outage());
    }
    store.commit(new_game(4)).await.unwrap();
    assert_eq!(games::all(&store, ann().id).await.unwrap().len(), 1);
}

#[test]
fn a_read_only_url_is_refused() {
    for parameters in ["mode=ro", "immutable=1", "cache=private&immutable=true", "mode=%72o"] {
        let refused = DatabaseFile::at(&format!("sqlite:games.db?{parameters}")).err().unwrap();
        assert!(refused.to_string().contains("read-only"), "{refused}");
    }
    assert!(DatabaseFile::at("sqlite:games.db?mode=rwc&immutable=false").is_ok());
}
