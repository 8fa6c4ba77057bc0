//! Several processes on one PostgreSQL. `tests/postgres.sh` runs these.

#![cfg(unix)]

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use serde_json::json;
use tokio::time::sleep;

use crate::bot_process::{BotProcess, send_signal};
use crate::command_line::feed;
use crate::files::run;
use crate::fleet::{self, Fleet};
use crate::harness::chaos::{self, Match};
use crate::harness::{
    ANN, BOB, CAT, Channel, Effect, Message, Person, TEST_TIMEOUT, mover, of_test_server,
    tournament, until,
};

/// Each race is run this often.
const RACES: u64 = 10;

async fn on_server() -> BotProcess {
    let t = BotProcess::unstarted().await;
    assert!(!t.database.is_file(), "run this through tests/postgres.sh");
    t
}

/// Consecutive interactions go to different processes.
async fn two_processes() -> (BotProcess, Fleet) {
    let t = on_server().await;
    let fleet = Fleet::start(&t, 2).await;
    (t, fleet)
}

async fn control_server(arguments: &'static str) {
    let control = || Command::new(of_test_server("control")).args(arguments.split(' ')).status();
    assert!(tokio::task::spawn_blocking(control).await.unwrap().unwrap().success());
}

/// Both have moved, and `red` has only to confirm their resignation.
async fn about_to_end(t: &BotProcess, board: &Message, [blue, red]: [&Person; 2]) -> Message {
    let mut board = board.clone();
    while mover(&board, [blue, red]).id == blue.id {
        board = t.move_on(&board, [blue, red]).await;
    }
    t.press(red, &t.move_on(&board, [blue, red]).await, "Resign").await
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn two_processes_make_one_move_for_a_revision_and_act_once_on_one_tap() {
    let (t, _fleet) = two_processes().await;
    for _ in 0..RACES {
        let board = t.duel(ANN, BOB).await;
        join_all(["A", "B"].map(|pit| t.tap(ANN, &board, pit))).await;
    }
    assert_eq!(
        u64::from(t.database.count("SELECT COUNT(*) FROM games WHERE length(sowings) = 1")),
        RACES
    );
    t.state().endpoints.as_mut().unwrap().copies = 2;
    for _ in 0..RACES {
        t.run(CAT, "play").await;
    }
    t.idle().await;
    assert_eq!(
        u64::from(t.database.count("SELECT COUNT(*) FROM games WHERE level IS NOT NULL")),
        RACES
    );
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn two_results_of_one_player_both_count_in_the_record_and_the_rating() {
    let (t, _fleet) = two_processes().await;
    for race in 0..RACES {
        let rivals = [0, 1].map(|seat| Person::new(2 * race + seat + 1, "Rival"));
        let boards =
            join_all(rivals.iter().map(async |rival| {
                about_to_end(&t, &t.duel(ANN, rival).await, [ANN, rival]).await
            }))
            .await;
        join_all(rivals.iter().zip(&boards).map(|(rival, board)| t.tap(rival, board, "Confirm")))
            .await;
    }
    t.run(ANN, "stats").await.assert_says(&format!("Current streak {}", 2 * RACES));
    let unexplained = "SELECT CAST(ROUND(rating) - 1500 - (SELECT SUM(rating_change) FROM results WHERE user_id = 1001) AS BIGINT), wins
                       FROM standings WHERE user_id = 1001";
    assert_eq!(t.database.integers(unexplained), [0, 2 * RACES.cast_signed()]);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn only_one_process_begins_the_twentieth_game_or_seats_a_challenges_taker() {
    let (t, _fleet) = two_processes().await;
    for race in 1..=RACES {
        let player = &Person::new(race, "Player");
        let challenge = t.run(player, "challenge").await;
        join_all([BOB, CAT].map(|taker| t.tap(taker, &challenge, "Accept"))).await;
        t.resign(player, &t.once(&challenge, Message::is_settled).await).await;
        join_all((0..19).map(|_| t.run(player, "play"))).await;
        let answers = join_all([(); 2].map(|()| t.run(player, "play"))).await;
        assert_eq!(answers.iter().filter(|answer| answer.says("which is the limit")).count(), 1);
    }
    let duels = "SELECT COUNT(*) FROM games WHERE level IS NULL AND revision = 2 AND red_id IN (1002, 1003)";
    assert_eq!(u64::from(t.database.count(duels)), RACES);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_round_whose_games_end_in_two_processes_is_followed_by_one() {
    let (t, _fleet) = two_processes().await;
    let card = tournament::sign_up(&t, Channel::LOUNGE, 5, json!({"rounds": 3})).await;
    t.press(ANN, &card, "Start").await;
    for _ in 0..3 {
        let live = || {
            Some(Vec::from_iter(t.boards().into_iter().filter(|board| !board.is_over())))
                .filter(|live| live.len() == 2)
        };
        let boards = until("a round", live).await;
        let boards = join_all(
            boards.iter().map(|board| about_to_end(&t, board, tournament::players(board))),
        )
        .await;
        join_all(boards.iter().map(|board| t.tap(tournament::players(board)[1], board, "Confirm")))
            .await;
        t.wait(Duration::from_secs(5)).await;
    }
    t.wait(Duration::from_secs(30)).await;
    t.idle().await;
    tournament::assert_played_once(&t, &t.database, &card);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_board_that_lands_late_from_one_process_is_drawn_over_even_if_that_dies() {
    let (t, mut fleet) = two_processes().await;
    for dies in [false, true] {
        let board = t.duel(ANN, BOB).await;
        t.idle().await;
        let urls = t.state().endpoints.as_ref().unwrap().urls.clone();
        let send_to =
            |member: usize| t.state().endpoints.as_mut().unwrap().urls = vec![urls[member].clone()];
        t.inject("callback", Effect::Delay(Duration::from_secs(1)));
        send_to(0);
        let late = t.tap(ANN, &board, "A");
        t.faults_were_applied().await;
        if dies {
            fleet::end(&mut fleet.processes[0]);
        }
        send_to(1);
        t.press(BOB, &t.press(BOB, &board, "A").await, "B").await;
        late.await.message.assert_says("Ann sowed A");
        t.once(&board, |board| board.says("Bob sowed B")).await;
        t.state().endpoints.as_mut().unwrap().urls = urls;
    }
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn processes_that_start_together_upload_each_tile_once() {
    let t = on_server().await;
    t.state().emoji = Some(BTreeMap::new());
    let _fleet = Fleet::start(&t, 3).await;
    until("all three to have tiles", || {
        (t.log().matches("tiles are ready").count() == 3).then_some(())
    })
    .await;
    assert_eq!(t.requests("POST emojis"), 464);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn without_its_database_the_bot_leaves_the_gateway_and_then_carries_on() {
    let mut t = on_server().await;
    t.start().await;
    let board = t.duel(ANN, BOB).await;
    t.outage_ends().await;
    control_server("stop -m immediate").await;
    t.logs("Waiting for the database").await;
    until("it to leave", || (!t.state().is_connected()).then_some(())).await;
    let doctor = run(t.mancala(), "doctor").await.out;
    control_server("start").await;
    assert!(doctor.contains("FAULT database: cannot connect to postgres://127.0.0.1"), "{doctor}");
    until("it to come back", || t.state().is_connected().then_some(())).await;
    t.sow(ANN, &board, "C").await.assert_says("Ann sowed C");
    t.outage_ends().await;
    assert_eq!(t.database.count("SELECT COUNT(*) FROM outages"), 1);
    assert!(feed(t.mancala().args(["backup", "copy.db"]), "").errors.contains("pg_dump"));
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn without_its_database_a_process_that_listens_apologises() {
    let t = on_server().await;
    let _fleet = Fleet::start(&t, 1).await;
    let board = t.duel(ANN, BOB).await;
    control_server("stop -m immediate").await;
    t.tap(ANN, &board, "C").await;
    let apology = until("an apology", || t.messages_saying("Sorry").pop()).await;
    control_server("start").await;
    apology.assert_whispers("Sorry");
    t.sow(ANN, &board, "C").await.assert_says("Ann sowed C");
}

#[tokio::test]
#[ignore = "it needs PostgreSQL and HAProxy"]
async fn the_balancer_waits_for_a_slow_request_at_any_path() {
    let t = on_server().await;
    let _fleet = Fleet::behind_balancer(&t).await;
    let public = t.state().endpoints.as_ref().unwrap().urls[0].replace("/interactions", "");
    let send_slowly = async |path: &str| {
        // The bot itself times out a request's body after three seconds.
        let script = format!(
            r"{{ printf 'POST {path} HTTP/1.1\r\nHost: bot\r\nConnection: close\r\nContent-Length: 2\r\n\r\n';
                 sleep 3.5; printf '{{}}'; }} | openssl s_client -quiet -connect {}",
            public.trim_start_matches("https://")
        );
        let send = move || feed(Command::new("sh").args(["-c", &script]), "").out;
        tokio::task::spawn_blocking(send).await.unwrap()
    };
    for answer in join_all(["/", "/interactions", "/interactions/"].map(send_slowly)).await {
        assert!(answer.starts_with("HTTP/1.1 401"), "{answer}");
    }
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn neither_a_copy_nor_a_gateway_begins_beside_processes_that_listen() {
    let (t, _fleet) = two_processes().await;
    assert!(feed(t.mancala().args(["copy", "copy.db"]), "").errors.contains("Stop it first"));
    let mut gateway = t.logging_mancala().spawn().unwrap();
    t.logs("Standing by").await;
    fleet::end(&mut gateway);
}

#[tokio::test]
#[ignore = "it needs PostgreSQL and HAProxy"]
async fn a_rolling_restart_under_load_misses_no_tap_and_is_no_outage() {
    let t = on_server().await;
    let mut fleet = Fleet::behind_balancer(&t).await;
    let is_done = AtomicBool::new(false);
    let play = async |number: u64| {
        let players = [1, 2].map(|seat| Person::new(2 * number + seat, "Player"));
        let mut taps = 0;
        while !is_done.load(Relaxed) {
            let mut board = t.duel(&players[0], &players[1]).await;
            while let Some(pit) = board.playable().first() {
                let next = t.press(mover(&board, players.each_ref()), &board, pit).await;
                assert_eq!(next.state().unwrap().1, board.state().unwrap().1 + 1);
                board = next;
                taps += 1;
                sleep(Duration::from_millis(100)).await;
            }
        }
        taps
    };
    let restart = async {
        for member in 0..3 {
            send_signal(&fleet.processes[member], "TERM");
            assert!(
                until("a stop", || fleet.processes[member].try_wait().unwrap()).await.success()
            );
            fleet.replace(&t, member).await;
            sleep(Duration::from_secs(1)).await;
        }
        is_done.store(true, Relaxed);
    };
    let (taps, ()) = tokio::join!(join_all((0..10).map(play)), restart);
    println!("{} taps", taps.iter().sum::<u32>());
    assert_eq!(t.database.count("SELECT COUNT(*) FROM outages"), 0);
}

/// `KILLS=60` makes this a long run.
#[tokio::test]
#[ignore = "it needs PostgreSQL and HAProxy"]
async fn three_processes_and_their_database_die_in_turn_and_nothing_is_lost_or_doubled() {
    let t = on_server().await;
    let rng = &mut ChaCha12Rng::seed_from_u64(7);
    let mut fleet = Fleet::behind_balancer(&t).await;
    let card = tournament::sign_up(
        &t,
        Channel::LOUNGE,
        5,
        json!({"rounds": 3, "clock": "1d", "stones": 3}),
    )
    .await;
    t.press(ANN, &card, "Start").await;
    let mut matches =
        join_all((0..chaos::GAMES_AT_ONCE).map(|number| Match::begin(&t, number))).await;
    let kills = std::env::var("KILLS").map_or(9, |kills| kills.parse().unwrap());
    for round in 0..kills {
        tournament::tap_each_board(&t, rng);
        chaos::play_under_faults(&t, &mut matches, rng, async |time| t.wait(time).await).await;
        tournament::tap_each_board(&t, rng);
        if round % 4 == 3 {
            let outage = control_server("restart -m immediate");
            tokio::join!(outage, async {
                for game in &matches {
                    game.tap(&t, &game.board(&t), rng);
                }
            });
        }
        fleet.replace(&t, round % 3).await;
        chaos::assert_nothing_shown_is_lost(&t, &t.database);
    }
    t.state().faults.clear();
    // The others must notice the last death by themselves.
    sleep(Duration::from_secs(14)).await;
    t.wait(Duration::from_secs(30)).await;
    t.idle().await;
    assert!(chaos::assert_boards_are_current(&t, &t.database, &matches) >= 8);

    let began = Instant::now();
    while t.messages_saying("The tournament is over").is_empty() {
        assert!(began.elapsed() < TEST_TIMEOUT, "it is stuck at:\n{}", t.current(&card).text);
        tournament::tap_each_board(&t, rng);
        t.wait(Duration::from_secs(1)).await;
    }
    t.wait(Duration::from_secs(30)).await;
    t.idle().await;
    tournament::assert_played_once(&t, &t.database, &card);
    chaos::finish_all(&t, &matches, rng).await;
    let tally =
        "SELECT COUNT(*), (SELECT COUNT(*) FROM results) FROM games WHERE phase = 'played-out'";
    assert_eq!(t.database.integers(tally), [12 + 6, 18 + 12]);
}
