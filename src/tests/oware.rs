//! Oware, as a player meets it, and that it is kept apart from Kalah.

use std::time::Duration;

use serde_json::{Value, json};

use super::coach::solve;
use super::harness::tournament::{players, sign_up};
use super::harness::{ANN, BOB, Channel, MANAGER, Message, Person, mover};
use super::simulated_bot::SimulatedBot;
use crate::engine::Level;
use crate::engine::testing::ENGINE;
use crate::game::History;
use crate::game::testing::{QUIET_MOVES, QUIET_START, Steps, duel};

fn oware() -> Value {
    json!({"game": "oware"})
}

async fn oware_duel(t: &SimulatedBot) -> Message {
    let options = json!({"game": "oware", "opponent": BOB.user(), "first": "me"});
    let challenge = t.run_with(ANN, "challenge", options).await;
    challenge.assert_says("to Oware!");
    t.press(BOB, &challenge, "Accept").await
}

/// A duel that `loser` resigns once it counts.
async fn resigned(t: &SimulatedBot, mut board: Message, loser: &Person) -> Message {
    for _ in 0..2 {
        board = t.move_on(&board, [ANN, BOB]).await;
    }
    t.resign(loser, &board).await
}

/// Changes an open game's start or adds `sowings` to it, and shows it again.
async fn moved_on(t: &SimulatedBot, start: &str, sowings: &str) -> Message {
    t.database.execute(&format!(
        "UPDATE games SET start = '{start}', sowings = '{sowings}', revision = revision + 1"
    ));
    t.run(ANN, "resume").await
}

#[tokio::test(start_paused = true)]
async fn kalahs_options_are_refused_privately_and_nothing_begins() {
    let t = SimulatedBot::new().await;
    for (command, options) in [
        ("play", json!({"game": "oware", "stones": 4})),
        ("challenge", json!({"game": "oware", "rules": "standard"})),
        ("tournament", json!({"game": "oware", "start": "fair"})),
        ("analyse", json!({"game": "oware", "rules": "avalanche", "position": "1"})),
    ] {
        t.run_with(ANN, command, options).await.assert_whispers("only for Kalah");
    }
    assert_eq!(t.database.count("SELECT COUNT(*) FROM games"), 0);
    assert_eq!(t.database.count("SELECT COUNT(*) FROM tournaments"), 0);
}

#[tokio::test(start_paused = true)]
async fn master_is_played_with_a_hint_and_each_game_remembers_its_own_level() {
    let t = SimulatedBot::new().await;
    let board = t.run_with(ANN, "play", json!({"game": "oware", "level": "perfect"})).await;
    board.assert_says("Master");
    let board = t.sow(ANN, &board, "F").await;
    board.assert_says("Master sowed");
    let hinted = t.press(ANN, &board, "Hint").await;
    hinted.assert_says("Chances about");
    let line = t.press(ANN, &hinted, "Show me").await;
    t.press(ANN, &line, "Next").await.assert_whispers("Blue sowed");

    t.run(ANN, "play").await.assert_says("Relaxed");
    t.run_with(ANN, "play", oware()).await.assert_says("Master");
}

#[tokio::test(start_paused = true)]
async fn a_starving_pit_is_disabled_and_a_tap_on_it_is_told_why() {
    let t = SimulatedBot::new().await;
    oware_duel(&t).await;
    let board = moved_on(&t, "2,1,0,5,2,0,19/0,0,0,0,0,0,19", "").await;
    assert_eq!(board.playable(), ["D", "E"]);
    board.assert_says("The empty row must be fed.");
    let tap = t.use_control(ANN, &board, board.find("A").unwrap());
    t.shown(tap).await.assert_whispers("would not reach it");
}

#[tokio::test(start_paused = true)]
async fn a_position_that_was_taken_back_is_no_repetition_and_a_restart_forgets_none() {
    let mut t = SimulatedBot::new().await;
    oware_duel(&t).await;
    let board = moved_on(&t, "1,0,0,0,0,0,24/1,0,0,0,0,0,22", "AABBCCDDEE").await;
    let board = t.sow(ANN, &board, "F").await;
    let board = t.press(BOB, &t.press(ANN, &board, "Takeback").await, "Allow").await;
    let board = t.sow(ANN, &board, "F").await;
    assert!(!board.is_over());
    board.assert_says("F repeats: a loss, 23–25");
    assert_ne!(board.find("F").unwrap()["style"], board.find("E").unwrap()["style"]);
    t.restart().await;
    let end = t.sow(BOB, &t.current(&board), "F").await;
    assert!(end.says("The position repeated") && end.says("Ann won 25 to 23"));
}

#[tokio::test(start_paused = true)]
async fn auto_and_an_offer_to_split_outlast_a_restart() {
    let mut t = SimulatedBot::new().await;
    oware_duel(&t).await;
    let board = moved_on(&t, QUIET_START, QUIET_MOVES).await;
    let board = t.press(ANN, &board, "Auto").await;
    t.restart().await;
    let board = t.sow(BOB, &t.current(&board), "D").await;
    assert_eq!(board.playable(), ["C", "E"]);

    let offered = t.press(BOB, &board, "Split").await;
    offered.assert_says("Bob offers a split: 23–25");
    t.press(BOB, &offered, "Split").await.assert_whispers("just offered");
    t.restart().await;
    let end = t.press(ANN, &t.current(&offered), "Split").await;
    assert!(end.says("agreed to split") && end.says("Bob won 25 to 23"));
    assert_eq!(t.export(ANN).await["games"][0]["state"], "split");
}

#[tokio::test(start_paused = true)]
async fn the_computer_splits_unless_it_expects_more_from_playing_on() {
    for (start, sowings, answer) in [
        (QUIET_START, QUIET_MOVES, "agreed to split"),
        // Here the computer has a forced win, which a split would not give it.
        ("0,0,0,2,0,0,21/1,0,0,2,0,1,21", "DDEEFFCAACDDBEEBCDDE", "would rather play on"),
    ] {
        let t = SimulatedBot::new().await;
        t.run_with(ANN, "play", oware()).await;
        let offered = t.press(ANN, &moved_on(&t, start, sowings).await, "Split").await;
        let answered = t.once(&offered, |board| board.says(answer)).await;
        assert!(!answered.offers("Split"));
    }
}

#[tokio::test(start_paused = true)]
async fn records_streaks_ratings_and_leaderboards_are_each_games_own() {
    let t = SimulatedBot::new().await;
    resigned(&t, t.duel(ANN, BOB).await, BOB).await;
    resigned(&t, oware_duel(&t).await, ANN).await.assert_says("Head to head: Ann 0–1 Bob");
    resigned(&t, t.duel(ANN, BOB).await, BOB).await.assert_says("Head to head: Ann 2–0 Bob");

    let kalahs = t.run(ANN, "stats").await;
    assert!(kalahs.says("Wins 2 · Losses 0") && kalahs.says("Current streak 2"));
    let owares = t.run_with(ANN, "stats", oware()).await;
    assert!(owares.says("Ann · Oware") && owares.says("Wins 0 · Losses 1"));
    t.run(ANN, "leaderboard").await.assert_says("1 · Ann");
    let leaders = t.run_with(ANN, "leaderboard", oware()).await;
    leaders.assert_says("1 · Bob");
    let by_wins = t.press(ANN, &leaders, "By wins").await;
    assert!(by_wins.says("Most wins · Oware") && by_wins.says("1 · Bob · 1"));
    t.run(ANN, "history").await.assert_says("Bob · Oware");

    let closing = t.manage("new-season", json!({})).await;
    t.press(MANAGER, &closing, "Confirm").await;
    t.idle().await;
    let podium = t.messages_saying("Season 1 is over").remove(0);
    assert!(podium.says("Most wins\n🥇 Ann") && podium.says("Most wins · Oware\n🥇 Bob"));
}

#[tokio::test(start_paused = true)]
async fn each_game_has_its_own_rung() {
    let t = SimulatedBot::new().await;
    let ladder = json!({"game": "oware", "level": "ladder"});
    let board = t.sow(ANN, &t.run_with(ANN, "play", ladder.clone()).await, "A").await;
    t.resign(ANN, &board).await.assert_says("Down to Ladder 2");
    t.run_with(ANN, "play", ladder).await.assert_says("Ladder 2");
    t.run_with(ANN, "play", json!({"level": "ladder"})).await.assert_says("Ladder 3");
}

#[tokio::test(start_paused = true)]
async fn a_member_who_is_taken_off_a_season_does_not_return_by_the_other_game() {
    let t = SimulatedBot::new().await;
    resigned(&t, t.duel(ANN, BOB).await, BOB).await;
    let question = t.manage("remove", json!({"member": ANN.user()})).await;
    t.press(MANAGER, &question, "Confirm").await;
    resigned(&t, oware_duel(&t).await, BOB).await;
    let leaders = t.run_with(BOB, "leaderboard", oware()).await;
    assert!(leaders.says("1 · Bob") && !leaders.says("Ann"));
}

#[tokio::test(start_paused = true)]
async fn a_tournament_is_played_out_and_counts_for_oware_alone() {
    let t = SimulatedBot::new().await;
    let card = sign_up(&t, Channel::LOUNGE, 3, json!({"game": "oware", "rounds": 2})).await;
    card.assert_says("Oware tournament");
    t.press(ANN, &card, "Start").await;
    while !t.current(&card).says("It is over") {
        t.advance(Duration::from_secs(10)).await;
        for board in t.boards().into_iter().filter(|board| !board.is_over()) {
            assert_eq!(board.counts(), [4; 6]);
            t.finish(board.clone(), players(&board)).await;
        }
    }
    let export = t.export(ANN).await;
    assert_eq!(export["tournaments"][0]["game"], "oware");
    let has_won = export["tournaments"][0]["won"] == true;
    assert_eq!(t.run_with(ANN, "stats", oware()).await.says("Tournaments won"), has_won);
    assert!(!t.run(ANN, "stats").await.says("Tournaments won"));
}

#[tokio::test(start_paused = true)]
async fn the_daily_post_opens_both_puzzles_and_all_of_it_is_exported_and_deleted() {
    let t = SimulatedBot::new().await;
    let post = t.daily_post().await;
    let puzzle = t.press(ANN, &post, "Oware puzzle").await;
    puzzle.assert_whispers("· Oware");
    let solved = solve(&t, ANN, puzzle).await;
    t.press(ANN, &solved, "Share here").await.assert_says("Oware puzzle");
    t.press(ANN, &solved, "Another").await.assert_says("grade 3 of 8 · Oware");
    t.press(ANN, &post, "Solve").await.assert_says("Only one pit wins");
    let by_puzzles = |game| json!({"by": "puzzles", "game": game});
    t.run_with(ANN, "leaderboard", by_puzzles("oware")).await.assert_says("1 · Ann · 1");
    t.run_with(ANN, "leaderboard", by_puzzles("kalah")).await.assert_says("Nobody");
    resigned(&t, oware_duel(&t).await, BOB).await;

    let export = t.export(ANN).await;
    assert!(export["record"]["wins"] == 0 && export["oware"]["record"]["wins"] == 1);
    assert!(export["extra_puzzle"].is_null() && export["oware"]["extra_puzzle"]["grade"] == 3);
    assert!(export["games"][0]["game"] == "oware" && export["ratings"][0]["game"] == "oware");
    assert!(export["puzzles"][0]["game"] == "kalah" && export["puzzles"][1]["counted"] == true);

    let question = t.press(ANN, &t.run(ANN, "settings").await, "Delete my data").await;
    t.press(ANN, &question, "Confirm").await;
    for table in ["results", "standings", "puzzle_tries", "extra_puzzles"] {
        let left = format!("SELECT COUNT(*) FROM {table} WHERE user_id = {}", ANN.id);
        assert_eq!(t.database.count(&left), 0, "{table}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_lessons_lead_to_a_game_of_oware() {
    let t = SimulatedBot::new().await;
    let mut lesson = t.run_with(ANN, "learn", oware()).await;
    for (wrong, right) in [("A", "E"), ("E", "C"), ("D", "E"), ("E", "F"), ("D", "E")] {
        let missed = t.press(ANN, &lesson, wrong).await;
        let again = t.press(ANN, &missed, "Try again").await;
        lesson = t.press(ANN, &t.press(ANN, &again, right).await, "Next").await;
    }
    lesson.assert_says("Lesson 6 of 6: grand slams · Oware");
    t.press(ANN, &lesson, "E").await.assert_says("was a grand slam");
    let last = t.press(ANN, &lesson, "F").await;
    last.assert_says("25 seeds win at once");
    t.press(ANN, &last, "Play Relaxed").await.assert_says("game:oware");
}

#[tokio::test(start_paused = true)]
async fn an_analysis_gives_chances_as_estimates_and_results_as_proved() {
    let t = SimulatedBot::new().await;
    let analyse = async |position: &str| {
        let asked =
            t.run_with(ANN, "analyse", json!({"game": "oware", "position": position})).await;
        t.once(&asked, |analysis| !analysis.says("Searching")).await
    };
    let label = |page: &Message, pit| page.find(pit).unwrap()["label"].to_string();
    let start = analyse("4 4 4 4 4 4 / 4 4 4 4 4 4").await;
    assert!(start.says("Chances about") && label(&start, "A").contains("· ~"));
    let won = analyse("2 0 1 0 3 1 23 / 1 2 0 0 0 0 15").await;
    assert!(won.says("Best play wins") && label(&won, "F").contains("· 100%"));
    analyse("3 3 3 3 3 3 / 3 3 3 3 3 3").await.assert_whispers("That position has 36");
    analyse("1 0 0 0 0 0 25 / 1 0 0 0 0 0 21").await.assert_whispers("That game is over");

    oware_duel(&t).await;
    analyse("4 4 4 4 4 4 / 4 4 4 4 4 4").await.assert_whispers("too close to a game");
}

/// A game in which both sides put off every capture and ending for as long as they can.
fn drawn_out(sowings: usize) -> History {
    let play = |seed: u64| {
        let mut history = duel().of_oware().play.history;
        for number in 0..sowings as u64 {
            let state = history.state();
            let any = ENGINE.level_move(Level::Relaxed, state, seed ^ number, &mut |_| true);
            let goes_on = state.sowings().filter(|(_, next)| next.moves().next().is_some());
            let (quietest, _) = goes_on.min_by_key(|(sowing, _)| {
                (sowing.capture.map(|capture| capture.stones), Some(sowing.pit) == any)
            })?;
            history.sow(quietest.pit).unwrap();
        }
        Some(history)
    };
    (0..100).find_map(play).expect("one of them lasts")
}

#[tokio::test(start_paused = true)]
#[ignore = "it takes seconds, so CI runs it"]
async fn a_game_ends_at_its_thousandth_move_or_at_its_next_if_it_is_longer() {
    let longest = drawn_out(1_101);
    for (moves, is_last) in [(998, false), (999, true), (1_100, true)] {
        let t = SimulatedBot::new().await;
        oware_duel(&t).await;
        let board =
            moved_on(&t, &longest.setup().start.to_string(), &longest.letters()[..moves]).await;
        let board =
            t.sow(mover(&board, [ANN, BOB]), &board, &longest.letters()[moves..=moves]).await;
        assert_eq!([board.is_over(), board.says("limit on moves")], [is_last; 2]);
        assert_eq!(t.export(ANN).await["games"][0]["state"] == "move-limit", is_last);
    }
}

#[tokio::test(start_paused = true)]
#[ignore = "it takes seconds, so CI runs it"]
async fn a_game_of_six_hundred_moves_is_played_on_reviewed_and_replayed() {
    let t = SimulatedBot::with_quick_reviews().await;
    oware_duel(&t).await;
    let long = drawn_out(600);
    let board = moved_on(&t, &long.setup().start.to_string(), &long.letters()).await;
    let mut end = t.move_on(&board, [ANN, BOB]).await;
    if !end.is_over() {
        end = t.resign(ANN, &end).await;
    }
    let has_file = |message: &Message| message.file.is_some();
    let review = t.once(&t.press(ANN, &end, "Review").await, has_file).await;
    review.assert_says("Ann: accuracy ");
    t.press(ANN, &review, "Step through").await.assert_says("Move 1 of 601");
    let replay = t.once(&t.press(ANN, &end, "Replay").await, has_file).await;
    assert!(replay.file.unwrap().bytes.len() < 8 << 20);
    let export = t.export(ANN).await;
    assert_eq!(export["games"][0]["review"].as_array().unwrap().len(), 601);
}
