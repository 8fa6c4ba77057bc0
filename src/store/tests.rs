use tempfile::TempDir;

use super::*;
use crate::engine::Level::Sharp;
use crate::game::testing::*;
use crate::game::{
    Action, ChannelId, Game, GameId, GuildId, MessageId, Options, Place, Player, Timestamp,
};
use crate::rules::Side;

impl Store {
    /// An empty database, which lasts as long as its folder.
    pub async fn temporary() -> (Self, TempDir) {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite://{}", folder.path().join("mancala.db").display());
        (Self::open(&DatabaseFile::at(&url).unwrap()).await.unwrap(), folder)
    }
}

fn expired(mut game: Game) -> Game {
    game.expire(Timestamp(i64::MAX));
    game
}

#[tokio::test]
async fn a_game_in_any_phase_comes_back_whole() {
    let (store, _folder) = Store::temporary().await;
    let mut posted = solo(Sharp).after("CF").after_action(&ann(), Action::Undo);
    let place = Place { guild: Some(GuildId(u64::MAX)), channel: ChannelId(8), reachable: true };
    posted.note_message(place, MessageId(9));
    let asked = duel().resigned_by(&bob()).after_action(&ann(), Action::Rematch);
    let games = [
        posted,
        challenge(),
        Game::new(GameId(0), ann(), Player::Vacant, setup(Options::default()), NOON),
        duel().after_action(&bob(), Action::Nudge),
        challenge().after_action(&bob(), Action::Decline),
        challenge().after_action(&ann(), Action::Withdraw),
        expired(challenge()),
        expired(solo(Sharp)),
        duel().after("AA").after_action(&bob(), Action::Resign),
        duel().starting_at("0,0,0,0,0,1,29/1,0,0,0,0,0,17").after("F"),
        asked.clone(),
        asked.after_action(&bob(), Action::Rematch),
    ];
    let mut tx = store.write().await.unwrap();
    for game in games {
        let game = Game { id: tx.new_game_id(NOON).await.unwrap(), ..game };
        tx.save_game(&game).await.unwrap();
        assert_eq!(tx.game(game.id).await.unwrap(), Some(game));
    }
    assert_eq!(tx.game(GameId(99)).await.unwrap(), None);
}

#[tokio::test]
async fn a_second_move_at_one_revision_is_impossible() {
    let (store, _folder) = Store::temporary().await;
    let mut tx = store.write().await.unwrap();
    tx.save_game(&duel().after("A")).await.unwrap();
    let error = tx.save_game(&duel().after("B")).await.unwrap_err();
    assert!(error.to_string().contains("twice at one revision"), "{error}");
}

#[tokio::test]
async fn a_second_result_for_one_game_is_impossible() {
    let (store, _folder) = Store::temporary().await;
    let game = duel().after("AA").resigned_by(&bob());
    let result = game.result(Side::Blue).unwrap();
    let mut tx = store.write().await.unwrap();
    tx.save_game(&game).await.unwrap();
    tx.add_result(&game, result, None).await.unwrap();
    let error = tx.add_result(&game, result, None).await.unwrap_err();
    assert!(error.as_database_error().unwrap().is_unique_violation(), "{error}");
}

#[tokio::test]
async fn commits_are_synced_on_a_sqlite_without_the_wal_reset_bug() {
    let (store, _folder) = Store::temporary().await;
    let (journal, synchronous, version): (String, u8, String) = sqlx::query_as(
        "SELECT journal_mode, synchronous, sqlite_version() FROM pragma_journal_mode, pragma_synchronous",
    )
    .fetch_one(&mut *store.write().await.unwrap().0)
    .await
    .unwrap();
    let version: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
    assert_eq!((journal.as_str(), synchronous), ("wal", 2));
    assert!(version >= vec![3, 51, 3], "{version:?}");
}

impl Store {
    /// The tables and columns in which `text` stands.
    pub async fn traces_of(&self, text: &str) -> Vec<(String, String)> {
        let mut db = self.read().await.unwrap();
        let columns: Vec<(String, String)> = sqlx::query_as(
            "SELECT tables.name, columns.name FROM sqlite_schema tables, pragma_table_info(tables.name) columns
             WHERE tables.type = 'table' AND columns.type <> 'BLOB'",
        )
        .fetch_all(&mut *db.0)
        .await
        .unwrap();
        let mut traces = Vec::new();
        for (table, column) in columns {
            let query =
                sqlx::AssertSqlSafe(format!("SELECT 1 FROM {table} WHERE instr({column}, $1)"));
            if sqlx::query(query).bind(text).fetch_optional(&mut *db.0).await.unwrap().is_some() {
                traces.push((table, column));
            }
        }
        traces
    }
}

#[tokio::test]
async fn an_older_format_is_copied_before_it_is_migrated() {
    let folder = TempDir::new().unwrap();
    let at = |name: &str| DatabaseFile::at(folder.path().join(name).to_str().unwrap()).unwrap();
    let mut old = at("old.db").options.create_if_missing(true).connect().await.unwrap();
    MIGRATOR.run_to(1, &mut old).await.unwrap();
    let committer = Committer::start(old);
    let mut tx = Session(committer.borrow().await.unwrap());
    tx.save_game(&duel().after("AB")).await.unwrap();
    tx.commit().await.unwrap();
    committer.close().await;

    let store = Store::open(&at("old.db")).await.unwrap();
    assert_eq!(
        store.read().await.unwrap().game(duel().id).await.unwrap(),
        Some(duel().after("AB"))
    );
    assert_eq!(at("old.db").examine().await.unwrap(), Condition::Current);
    assert_eq!(at("old.db.format-1.backup-1").examine().await.unwrap(), Condition::Outdated(1));
}

#[tokio::test]
async fn a_full_disk_leaves_the_game_as_it_was() {
    let (store, _folder) = Store::temporary().await;
    let mut tx = store.write().await.unwrap();
    tx.save_game(&duel()).await.unwrap();
    sqlx::query("PRAGMA max_page_count = 1").execute(&mut *tx.0).await.unwrap();
    tx.commit().await.unwrap();

    let mut bloated = duel().after("A");
    bloated.players.red = Player::Member(member(2, &"x".repeat(100_000)));
    let error = store.write().await.unwrap().save_game(&bloated).await.unwrap_err();
    assert!(error.to_string().contains("full"), "{error}");

    let mut tx = store.write().await.unwrap();
    assert_eq!(tx.game(duel().id).await.unwrap(), Some(duel()));
    tx.save_game(&duel().after("A")).await.unwrap();
    tx.commit().await.unwrap();
}

#[tokio::test]
async fn writers_that_share_a_commit_keep_or_lose_only_their_own_changes() {
    let (store, _folder) = Store::temporary().await;
    let write = async |id: i64| {
        let mut tx = store.write().await.unwrap();
        tx.save_game(&Game { id: GameId(id), ..duel() }).await.unwrap();
        if id % 3 != 0 {
            tx.commit().await.unwrap();
            assert!(
                store.read().await.unwrap().game(GameId(id)).await.unwrap().is_some(),
                "told too early"
            );
        }
    };
    futures_util::future::join_all((1..=99).map(write)).await;
    let kept = store.read().await.unwrap().all_games(ann().id).await.unwrap();
    assert!(kept.iter().map(|game| game.id.0).eq((1..=99).filter(|id| id % 3 != 0)));
}

#[tokio::test]
async fn when_a_shared_commit_fails_every_writer_hears_of_it() {
    let (store, _folder) = Store::temporary().await;
    let write = async |id: i64| {
        let mut tx = store.write().await?;
        tx.save_game(&Game { id: GameId(id), ..duel() }).await?;
        if id == 2 {
            // A broken reference that is found only at the commit.
            let sql = "PRAGMA defer_foreign_keys = ON; INSERT INTO reviews VALUES (99, '')";
            sqlx::query(sql).execute(&mut *tx.0).await?;
        }
        tx.commit().await
    };
    assert!(futures_util::future::join_all([1, 2, 3].map(write)).await.iter().all(Result::is_err));
    write(4).await.unwrap();
    assert_eq!(store.read().await.unwrap().all_games(ann().id).await.unwrap().len(), 1);
}

#[tokio::test]
async fn an_id_is_not_given_out_again_after_the_database_goes_back_in_time() {
    let (store, _folder) = Store::temporary().await;
    let mut tx = store.write().await.unwrap();
    let lost = [tx.new_game_id(NOON).await.unwrap(), tx.new_game_id(NOON).await.unwrap()];
    drop(tx);
    let later = store.write().await.unwrap().new_game_id(Timestamp(NOON.0 + 1)).await.unwrap();
    assert!(lost[0] != lost[1] && !lost.contains(&later));
}
