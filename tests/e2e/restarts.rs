//! The bot is killed, and nothing is lost.

use std::time::{Duration, UNIX_EPOCH};

use crate::sim::{Channel, Effect, Message};
use crate::table::{ANN, BOB, NEVER_SOWS, PATIENCE, Table, until};

#[tokio::test]
async fn a_duel_carries_on_from_the_same_message() {
    let mut t = Table::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "A").await;
    t.restart().await;
    t.finish(board, [ANN, BOB]).await.assert_says("Bob won 36 to 12.");
}

#[tokio::test]
async fn an_interrupted_turn_is_finished_once_at_start_up() {
    let mut t = Table::with(&[NEVER_SOWS]).await;
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    assert!(waiting.playable().is_empty());
    t.settings.clear();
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
    let mut t = Table::with(&[NEVER_SOWS]).await;
    let waiting = t.press(ANN, &t.run(&ANN.at(Channel::HIDDEN), "play").await, "A").await;
    t.settings.clear();
    t.restart().await;
    t.idle().await;
    t.press(ANN, &waiting, "Resign").await.assert_says("Classic sowed");
}

#[tokio::test]
async fn where_only_a_token_reaches_the_board_it_outlives_a_restart() {
    let mut t = Table::with(&[NEVER_SOWS]).await;
    let waiting = t.press(ANN, &t.run(&ANN.at(Channel::HIDDEN), "play").await, "A").await;
    t.settings.clear();
    t.kill();
    t.start().await;
    t.once(&waiting, Message::is_settled).await.assert_says("Classic sowed");
}

#[tokio::test]
async fn what_was_committed_but_not_shown_is_shown_after_a_restart() {
    let mut t = Table::new().await;
    let asked = t.press(ANN, &t.duel(ANN, BOB).await, "Resign").await;
    t.inject("callback", Effect::RateLimit(PATIENCE));
    t.inject("PATCH", Effect::Delay(PATIENCE * 10));
    drop(t.tap(ANN, &asked, "Confirm"));
    t.faults_have_struck().await;
    t.restart().await;
    t.once(&asked, Message::is_over).await;
}

#[tokio::test]
async fn a_first_message_whose_id_was_never_heard_is_found_again() {
    let mut t = Table::new().await;
    t.inject("callback", Effect::LateAnswer(PATIENCE));
    let board = t.run_with(ANN, "play", serde_json::json!({"first": "opponent"})).await;
    t.kill();
    t.start().await;
    t.once(&board, Message::is_settled).await;
    t.idle().await;
    assert_eq!(t.boards().len(), 1);
}

#[cfg(unix)]
#[tokio::test]
async fn a_review_holds_up_no_stop_and_is_finished_by_the_next_start() {
    let mut t = Table::new().await;
    let options = serde_json::json!({"opponent": BOB.user(), "first": "me", "stones": 3});
    let board = t.press(BOB, &t.run_with(ANN, "challenge", options).await, "Accept").await;
    let over = t.finish(board, [ANN, BOB]).await;
    t.inject("PATCH", Effect::Delay(PATIENCE * 10));
    let review = t.press(ANN, &over, "Review").await;
    t.faults_have_struck().await;
    t.stop("TERM").await;
    assert!(!t.log().contains("left for the next start") && t.current(&review).file.is_none());
    t.start().await;
    t.once(&review, |review| review.file.is_some()).await;
}

#[tokio::test]
async fn a_second_process_stands_by_and_takes_over() {
    let mut t = Table::new().await;
    let board = t.duel(ANN, BOB).await;
    let mut first = t.process.take().unwrap();
    t.launch();
    t.logs("Standing by").await;
    let board = t.press(ANN, &board, "C").await;
    assert_eq!(t.discord.world().identifies, 1);

    first.kill().unwrap();
    first.wait().unwrap();
    until("the second to connect", || (t.discord.world().identifies == 2).then_some(())).await;
    assert_eq!(t.press(ANN, &board, "F").await.counts(), [5, 5, 5, 5, 4, 4]);
}

#[tokio::test]
async fn a_clock_that_is_wrong_at_a_start_adds_nothing_to_a_duel() {
    let mut t = Table::unstarted().await;
    t.discord.world().clock_lead = Duration::from_hours(24 * 30);
    t.start().await;
    t.logs("Discord's is used").await;
    let board = t.duel(ANN, BOB).await;
    let due =
        |board: &Message| -> u64 { board.text.split_once("<t:").unwrap().1[..10].parse().unwrap() };
    let in_a_day = UNIX_EPOCH.elapsed().unwrap() + Duration::from_hours(24 * 31);
    assert!(due(&board).abs_diff(in_a_day.as_secs()) < 600, "{}", board.text);

    t.restart().await;
    assert!(due(&t.press(ANN, &board, "Resign").await) - due(&board) < 600);
}
