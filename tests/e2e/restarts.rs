//! The bot is killed, and nothing is lost.

use crate::sim::{Channel, Effect, Message};
use crate::table::{ANN, BOB, Table};

/// Long enough that the bot is always killed before the computer moves.
const NEVER: [(&str, &str); 1] = [("MANCALA_PACE_MS", "60000")];

#[tokio::test]
async fn a_duel_carries_on_from_the_same_message() {
    let mut t = Table::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "A").await;
    t.restart().await;
    t.finish(board, [ANN, BOB]).await.assert_says("Bob won 36 to 12.");
}

#[tokio::test]
async fn an_interrupted_turn_is_finished_once_at_start_up() {
    let mut t = Table::with(&NEVER).await;
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    assert!(waiting.playable().is_empty());
    t.restart().await;
    let board = t.once(&waiting, Message::is_settled).await;
    board.assert_says("Classic sowed");

    t.restart().await;
    assert_eq!(t.press(ANN, &waiting, "Resign").await, board);
}

#[tokio::test]
async fn a_turn_that_is_cut_between_two_sowings_is_finished() {
    let mut t = Table::with(&[("MANCALA_PACE_MS", "400")]).await;
    let options = serde_json::json!({"level": "relaxed", "first": "opponent"});
    let board = t.run_with(ANN, "play", options).await;
    t.once(&board, |board| board.text.contains("earned an extra turn")).await;
    t.restart().await;
    t.once(&board, Message::is_settled).await.assert_says("Relaxed sowed C and went again, then");
}

#[tokio::test]
async fn where_the_board_cannot_be_edited_the_next_tap_shows_the_finished_turn() {
    let mut t = Table::with(&NEVER).await;
    let waiting = t.press(ANN, &t.run(&ANN.at(Channel::HIDDEN), "play").await, "A").await;
    t.settings.clear();
    t.restart().await;
    t.press(ANN, &waiting, "Resign").await;
    t.once(&waiting, Message::is_settled).await.assert_says("Classic sowed");
}

#[tokio::test]
async fn a_turn_that_was_committed_but_not_shown_is_shown_at_start_up() {
    let mut t = Table::new().await;
    t.inject("PATCH", Effect::Status(403));
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    t.faults_have_struck().await;
    t.restart().await;
    t.once(&waiting, Message::is_settled).await.assert_says("Classic sowed");
}

#[tokio::test]
async fn a_duel_whose_end_was_not_shown_is_shown_at_start_up() {
    let mut t = Table::new().await;
    let asked = t.press(ANN, &t.duel(ANN, BOB).await, "Resign").await;
    t.inject("callback", Effect::Status(404));
    t.inject("PATCH", Effect::Status(403));
    drop(t.tap(ANN, &asked, "Confirm"));
    t.faults_have_struck().await;
    t.restart().await;
    t.once(&asked, Message::is_over).await;
}
