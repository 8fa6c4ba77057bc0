//! A turn that is hard to follow can be watched, stone by stone.

use serde_json::json;

use super::harness::{ANN, BOB, CAT, Channel, Effect, Message, Person};
use super::simulated_bot::SimulatedBot;

#[tokio::test(start_paused = true)]
async fn anyone_who_sees_a_chain_may_watch_it_privately() {
    let t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "C").await;
    assert!(!board.offers("Watch"));
    let board = t.press(ANN, &board, "F").await;
    let watched =
        t.once(&t.press(CAT, &board, "Watch").await, |answer| answer.file.is_some()).await;
    watched.assert_whispers("Ann sowed C and went again, then F.");
    assert!(watched.file.unwrap().bytes.starts_with(b"GIF89a"));
    assert_eq!(t.current(&board), board);

    let elsewhere = Message { channel: Channel::OTHER_CHANNEL, ..board.clone() };
    t.press(CAT, &elsewhere, "Watch").await.assert_whispers("someone else's game");
    assert!(!t.press(BOB, &board, "A").await.offers("Watch"));
}

#[tokio::test(start_paused = true)]
async fn a_players_own_avalanche_is_shown_with_the_computers_reply() {
    let t = SimulatedBot::new().await;
    let board = t.run_with(ANN, "play", json!({"rules": "avalanche"})).await;
    let board = t.sow(ANN, &board, "A").await;
    let watched =
        t.once(&t.press(ANN, &board, "Watch").await, |answer| answer.file.is_some()).await;
    watched.assert_says("Ann sowed A. Relaxed sowed");

    // The button of a board that has not been redrawn yet may name moves that are gone.
    t.press(ANN, &board, "Undo").await;
    t.once(&t.press(ANN, &board, "Watch").await, |answer| answer.file.is_some()).await;
}

#[tokio::test(start_paused = true)]
async fn a_capture_can_be_watched_in_either_game_even_after_the_computers_reply() {
    for (game, start, pit) in [
        ("kalah", "1,0,3,3,3,3,5/5,5,5,5,2,3,5", "A"),
        ("oware", "4,4,4,4,4,1,3/2,4,4,4,4,4,2", "F"),
    ] {
        let t = SimulatedBot::new().await;
        let board = t.run_with(ANN, "play", json!({"game": game})).await;
        t.database.execute(&format!("UPDATE games SET start = '{start}'"));
        let board = t.sow(ANN, &board, pit).await;
        let watched =
            t.once(&t.press(ANN, &board, "Watch").await, |answer| answer.file.is_some()).await;
        assert!(watched.says(&format!("Ann sowed {pit}")) && watched.says("captured 3"));
    }
}

#[tokio::test(start_paused = true)]
async fn only_ten_can_wait_to_watch() {
    let t = SimulatedBot::new().await;
    let board = t.press(ANN, &t.duel(ANN, BOB).await, "C").await;
    let board = t.press(ANN, &board, "F").await;
    t.inject_lasting("PATCH", Effect::Status(503));
    for id in 1..=10 {
        t.press(&Person::new(id, "Fan"), &board, "Watch").await.assert_says("Drawing");
    }
    t.press(CAT, &board, "Watch").await.assert_whispers("still being drawn");
}
