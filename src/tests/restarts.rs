//! The bot is killed, and nothing is lost.

use std::time::Duration;

use serde_json::json;

use super::harness::{ANN, BOB, Channel, Effect, Message, TEST_TIMEOUT};
use super::simulated_bot::{ENDLESS_PAUSE, SimulatedBot};

#[tokio::test(start_paused = true)]
async fn a_duel_carries_on_from_the_same_message() {
    let mut t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "A").await;
    t.restart().await;
    t.finish(board, [ANN, BOB]).await.assert_says("Bob won 36 to 12.");
}

#[tokio::test(start_paused = true)]
async fn an_interrupted_turn_is_finished_once_at_start_up() {
    let mut t = SimulatedBot::with_pace(ENDLESS_PAUSE).await;
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    assert!(waiting.playable().is_empty());
    t.pace = Duration::ZERO;
    t.restart().await;
    let board = t.once(&waiting, Message::is_settled).await;
    board.assert_says("Relaxed sowed");

    t.restart().await;
    assert_eq!(t.press(ANN, &waiting, "Resign").await, board);
}

#[tokio::test(start_paused = true)]
async fn a_turn_that_is_cut_between_two_sowings_is_finished() {
    let mut t = SimulatedBot::with_pace(Duration::from_millis(400)).await;
    let options = json!({"level": "relaxed", "first": "opponent"});
    let board = t.run_with(ANN, "play", options).await;
    t.once(&board, |board| board.text.contains("extra turn")).await;
    t.restart().await;
    t.once(&board, Message::is_settled).await.assert_says("Relaxed sowed C, ");
}

#[tokio::test(start_paused = true)]
async fn where_the_board_cannot_be_edited_the_next_tap_shows_the_finished_turn() {
    let mut t = SimulatedBot::with_pace(ENDLESS_PAUSE).await;
    let waiting = t.press(ANN, &t.run(&ANN.at(Channel::HIDDEN), "play").await, "A").await;
    t.pace = Duration::ZERO;
    t.restart().await;
    t.idle().await;
    t.press(ANN, &waiting, "Resign").await.assert_says("Relaxed sowed");
}

#[tokio::test(start_paused = true)]
async fn where_only_a_token_reaches_the_board_it_outlives_a_restart() {
    let mut t = SimulatedBot::with_pace(ENDLESS_PAUSE).await;
    let waiting = t.press(ANN, &t.run(&ANN.at(Channel::HIDDEN), "play").await, "A").await;
    t.pace = Duration::ZERO;
    t.kill();
    t.start().await;
    t.once(&waiting, Message::is_settled).await.assert_says("Relaxed sowed");
}

#[tokio::test(start_paused = true)]
async fn what_was_committed_but_not_shown_is_shown_after_a_restart() {
    let mut t = SimulatedBot::new().await;
    let asked = t.press(ANN, &t.duel(ANN, BOB).await, "Resign").await;
    t.inject("callback", Effect::RateLimit(TEST_TIMEOUT));
    t.inject("PATCH", Effect::Delay(TEST_TIMEOUT * 10));
    drop(t.tap(ANN, &asked, "Confirm"));
    t.faults_were_applied().await;
    t.restart().await;
    t.once(&asked, Message::is_over).await;
}

#[tokio::test(start_paused = true)]
async fn a_first_message_whose_id_was_never_heard_is_found_again() {
    let mut t = SimulatedBot::new().await;
    t.inject("callback", Effect::LateAnswer(TEST_TIMEOUT));
    let board = t.run_with(ANN, "play", json!({"first": "opponent"})).await;
    t.kill();
    t.start().await;
    t.once(&board, Message::is_settled).await;
    t.idle().await;
    assert_eq!(t.boards().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_clock_that_is_wrong_at_a_start_adds_nothing_to_a_duel() {
    let mut t = SimulatedBot::unstarted();
    t.clock_error = Duration::from_hours(24 * 30);
    t.start().await;
    t.logs("Discord's is used").await;
    let board = t.duel(ANN, BOB).await;
    let due =
        |board: &Message| -> i64 { board.text.split_once("<t:").unwrap().1[..10].parse().unwrap() };
    let in_a_day = t.now() + Duration::from_hours(24);
    assert!(due(&board).abs_diff(in_a_day.0) < 2, "{}", board.text);

    t.idle().await;
    t.restart().await;
    assert!(due(&t.press(ANN, &board, "Resign").await) - due(&board) < 2);
}

#[tokio::test(start_paused = true)]
async fn a_start_waits_for_a_discord_that_is_down() {
    let mut t = SimulatedBot::unstarted();
    t.inject_lasting("", Effect::Status(503));
    t.launch().await;
    t.logs("Waiting for Discord").await;
    t.clear_faults();
    t.connected().await;
    assert_eq!(t.run(ANN, "play").await.counts(), [4; 6]);
}

#[tokio::test(start_paused = true)]
async fn a_teams_activity_with_one_install_type_starts_and_says_what_is_lost() {
    let mut t = SimulatedBot::unstarted();
    {
        let state = &mut *t.state();
        state.commands = json!([{"id": "1", "type": 4, "handler": 2, "name": "launch", "description": "Launch"}]);
        state.application["team"] = json!({"members": [{"user": {"id": "1"}}]});
        state.application["guild"] = json!({"id": "100"});
        state.application["integration_types_config"] =
            json!({"0": {"oauth2_install_params": {"scopes": ["new"]}}});
    }
    t.start().await;
    t.logs("User Install is off").await;
    assert_eq!(t.state().commands[0]["handler"], 2);
    assert_eq!(t.run(ANN, "play").await.counts(), [4; 6]);
}
