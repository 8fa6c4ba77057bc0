use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use super::messages::DesiredMessage;
use super::value::values;
use super::{Backend, *};
use crate::chat::{Access, ChannelId, GuildId, MessageId, MessageRef, Place, Timestamp};
use crate::engine::Level::Sharp;
use crate::game::testing::*;
use crate::game::{Action, Game, GameId, GameOptions, Player, Version};
use crate::pending::{Job, LEASE_DURATION, ProcessId, Queue, Subject};
use crate::records::GameResult;
use crate::rules::Side;
use crate::tests::harness::Sandbox;
use crate::tests::simulated_bot::noon;

/// An open, empty store, which lasts as long as its sandbox.
pub async fn temporary() -> (Store, Sandbox) {
    let sandbox = Sandbox::new(noon());
    let mut database = Database::at(&sandbox.database.url).unwrap();
    simulated::make_quick(&mut database);
    (database.open(NOON).await.unwrap(), sandbox)
}

/// Each column, with its table.
async fn columns(store: &Store) -> Vec<(String, String)> {
    let sql = match store.backend {
        Backend::Sqlite(_) => {
            "SELECT tables.name, columns.name
             FROM sqlite_schema tables, pragma_table_info(tables.name) columns WHERE tables.type = 'table'"
        }
        _ => {
            "SELECT CAST(table_name AS TEXT), CAST(column_name AS TEXT)
             FROM information_schema.columns WHERE table_schema = current_schema()"
        }
    };
    let mut columns: Vec<(String, String)> = store.all(sql, Vec::new()).await.unwrap();
    columns.retain(|(table, _)| {
        table != migrations::MIGRATIONS_TABLE && !table.starts_with("sqlite_")
    });
    columns.sort();
    columns
}

/// The tables and columns that contain `text`.
pub async fn traces_of(store: &Store, text: &str) -> Vec<(String, String)> {
    store.flush().await;
    let mut traces = Vec::new();
    for (table, column) in columns(store).await {
        let sql = format!("SELECT 1 FROM {table} WHERE CAST({column} AS TEXT) LIKE '%{text}%'");
        if !store.read(&sql, &[]).await.unwrap().is_empty() {
            traces.push((table, column));
        }
    }
    traces
}

fn seeded() -> ChaCha12Rng {
    ChaCha12Rng::seed_from_u64(0)
}

fn expired(mut game: Game) -> Game {
    game.check_deadline(Timestamp(i64::MAX));
    game
}

pub(super) async fn insert(store: &Store, game: &Game) -> CommitResult {
    store.commit(Writes::of(|writes| games::insert(writes, game))).await
}

pub(super) async fn update(store: &Store, game: Game, version: u32) -> CommitResult {
    let game = Game { version: Version(version), ..game };
    store.commit(Writes::of(|writes| games::update(writes, &game))).await
}

pub(super) async fn stored(store: &Store, id: GameId) -> Option<Game> {
    games::load(store, id).await.unwrap().map(|loaded| loaded.game)
}

#[tokio::test]
async fn a_game_in_any_phase_comes_back_whole() {
    let (store, _sandbox) = temporary().await;
    let mut posted = solo(Sharp).after("CF").after_action(&ann(), Action::Undo);
    let place =
        Place { guild: Some(GuildId(u64::MAX)), channel: ChannelId(8), access: Access::Edit };
    posted.placement.attach_message(MessageRef { id: MessageId(9), place });
    let mut unshown = duel();
    let asked = duel().resigned_by(&bob()).after_action(&ann(), Action::Rematch);
    unshown.cancel_unshown(NOON);
    let games = [
        posted,
        unshown,
        challenge(),
        Game::new(GameId(0), ann(), Player::Vacant, setup(GameOptions::default()), NOON),
        duel().after_action(&bob(), Action::Nudge),
        duel().after("A").after_action(&ann(), Action::Takeback),
        challenge().after_action(&bob(), Action::Decline),
        challenge().after_action(&ann(), Action::Withdraw),
        expired(challenge()),
        expired(solo(Sharp)),
        expired(duel()),
        duel().after("AA").after_action(&bob(), Action::Resign),
        duel().starting_at("0,0,0,0,0,1,29/1,0,0,0,0,0,17").after("F"),
        asked.clone(),
        asked.after_action(&bob(), Action::Rematch),
    ];
    for game in games {
        let game = Game { id: GameId(store.new_id(NOON, &mut seeded())), ..game };
        insert(&store, &game).await.unwrap();
        assert_eq!(stored(&store, game.id).await, Some(game));
    }
    assert_eq!(stored(&store, GameId(99)).await, None);
}

#[tokio::test]
async fn a_game_is_stored_only_over_the_version_that_was_read() {
    let (store, _sandbox) = temporary().await;
    insert(&store, &duel()).await.unwrap();
    let outcomes = join_all(["A", "B", "C"].map(|pit| update(&store, duel().after(pit), 1))).await;
    let winner = outcomes.iter().position(std::result::Result::is_ok).unwrap();
    assert_eq!(
        outcomes.iter().filter(|outcome| matches!(outcome, Err(CommitError::Conflict))).count(),
        2
    );
    assert_eq!(
        stored(&store, duel().id).await.unwrap().play,
        duel().after(["A", "B", "C"][winner]).play
    );
    assert!(matches!(insert(&store, &duel()).await, Err(CommitError::Conflict)));

    let error = update(&store, duel().after("D"), 2).await.unwrap_err();
    assert!(error.to_string().contains("twice at one revision"), "{error}");
}

#[tokio::test]
async fn a_second_result_for_one_game_is_impossible() {
    let (store, _sandbox) = temporary().await;
    let game = duel().after("AA").resigned_by(&bob());
    insert(&store, &game).await.unwrap();
    let record = async || {
        let result = GameResult::of(&game.play, Side::Blue).unwrap();
        let latest = results::latest(&store, result.user, game.play.kind()).await.unwrap();
        store
            .commit(Writes::of(|writes| results::add(writes, &game, result, latest, None, None)))
            .await
    };
    record().await.unwrap();
    assert!(record().await.unwrap_err().to_string().to_lowercase().contains("unique"));
}

#[tokio::test]
async fn writes_that_share_a_commit_are_kept_or_lost_each_by_itself() {
    let (store, _sandbox) = temporary().await;
    let write = async |id: i64| {
        let mut writes =
            Writes::of(|writes| games::insert(writes, &Game { id: GameId(id), ..duel() }));
        let guard = "INSERT INTO users (id) SELECT $1 WHERE $1 % 3 <> 0";
        writes.guard(guard, values![id]);
        let is_kept = store.commit(writes).await.is_ok();
        assert_eq!((is_kept, stored(&store, GameId(id)).await.is_some()), (id % 3 != 0, is_kept));
    };
    join_all((1..=99).map(write)).await;
}

#[tokio::test]
async fn an_id_is_not_given_out_again_after_the_database_goes_back_in_time() {
    let (store, _sandbox) = temporary().await;
    let (restored, _copy) = temporary().await;
    let lost =
        [GameId(store.new_id(NOON, &mut seeded())), GameId(store.new_id(NOON, &mut seeded()))];
    assert!(
        lost[0] != lost[1]
            && !lost.contains(&GameId(restored.new_id(Timestamp(NOON.0 + 1), &mut seeded())))
    );
}

#[tokio::test]
async fn only_one_process_has_a_database_to_itself() {
    let sandbox = Sandbox::new(noon());
    let database = Database::at(&sandbox.database.url).unwrap();
    let claim = database.claim(false).await.unwrap().unwrap();
    assert!(claim.is_exclusive() && database.claim(false).await.unwrap().is_none());
    drop(claim);
    while database.claim(false).await.unwrap().is_none() {}
}

#[tokio::test]
async fn both_engines_have_the_same_columns_and_a_copy_takes_all_that_last() {
    let (store, sandbox) = temporary().await;
    let file = Database::at(sandbox.folder.path().join("other.db").to_str().unwrap()).unwrap();
    let found = columns(&store).await;
    assert_eq!(found, columns(&file.open(NOON).await.unwrap()).await);
    let mut left_out: Vec<_> = found
        .iter()
        .map(|(table, _)| table.as_str())
        .filter(|table| !migrations::DURABLE_TABLES.contains(table))
        .collect();
    left_out.dedup();
    assert_eq!(left_out, migrations::TRANSIENT_TABLES);
}

#[test]
fn a_password_is_in_no_name_or_error() {
    for url in [
        "postgres://ann:hunter2@db.example/games?sslmode=require",
        "postgres://ann:hunter2@db.example/games?sslmode=hunter2",
        "postgres://ann:12/hunter2@db.example/games",
        "postgres://ann:#hunter2@db.example/games",
        "postgres://ann:a@b/hunter2@db.example/games",
        "postgres://db.example/games?password=hunter2",
        "postgres://db.example/games&password=hunter2",
        "postgres://db.example?user=ann;password=hunter2",
        "sqlite://games.db?password=hunter2",
        "host=db.example password=hunter2",
        "mysql://ann:hunter2@db.example/games",
    ] {
        let shown = Database::at(url)
            .map_or_else(|error| format!("{error:#}"), |database| database.to_string());
        assert!(!shown.contains("hunter2"), "{shown}");
    }
}

#[tokio::test]
async fn a_job_that_is_scheduled_while_it_runs_outlasts_that_run() {
    let (store, _sandbox) = temporary().await;
    let job = Job::PlayTurn(GameId(1));
    for (is_scheduled_again, left) in [(true, 1), (false, 0)] {
        let mut writes = Writes::default();
        jobs::schedule(&mut writes, &job, NOON);
        queues::lease(
            &mut writes,
            Queue::Jobs,
            &job.key(),
            ProcessId(1),
            NOON,
            NOON + LEASE_DURATION,
        );
        if is_scheduled_again {
            jobs::schedule(&mut writes, &job, NOON);
        }
        jobs::finish(&mut writes, &job.key(), ProcessId(1));
        store.commit(writes).await.unwrap();
        assert_eq!(queues::due(&store, Queue::Jobs, NOON, 9).await.unwrap().len(), left);
    }
}

#[tokio::test]
async fn a_send_that_overlaps_another_processes_leaves_the_message_behind() {
    let (store, _sandbox) = temporary().await;
    let message =
        MessageRef { id: MessageId(9), place: Place::for_posts(GuildId(1), ChannelId(2)) };
    let wanted = |version| DesiredMessage {
        subject: Subject::Board(GameId(1)),
        message,
        version: Some(Version(version)),
    };
    let key = wanted(1).key();
    let first_due_at = async || queues::first_due_at(&store, Queue::Messages).await.unwrap();

    let mut writes = Writes::default();
    messages::queue_leased_edit(&mut writes, &wanted(1), None, ProcessId(1), NOON);
    messages::queue_leased_edit(&mut writes, &wanted(2), None, ProcessId(2), NOON);
    messages::mark_shown(&mut writes, &key, ProcessId(2), Version(2), NOON);
    store.commit(writes).await.unwrap();
    assert_eq!(first_due_at().await, Some(NOON + messages::MAX_SEND_DELAY));

    let overtaken =
        |writes: &mut _| messages::mark_shown(writes, &key, ProcessId(1), Version(1), NOON);
    store.commit(Writes::of(overtaken)).await.unwrap();
    assert_eq!(first_due_at().await, Some(NOON));
}
