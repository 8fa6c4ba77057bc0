//! Discord is slow, busy or failing, and players are still answered.

use std::time::Duration;

use serde_json::json;

use crate::sim::{APPLICATION, Effect, Message};
use crate::table::{ANN, BOB, Table};

#[tokio::test]
async fn rate_limits_and_server_errors_are_waited_out() {
    let t = Table::new().await;
    let board = t.run(ANN, "play").await;
    for request in ["callback", "PATCH"] {
        t.inject(request, Effect::RateLimit(Duration::from_millis(150)));
        t.inject(request, Effect::Status(502));
    }
    t.sow(ANN, &board, "A").await.assert_says("Classic sowed");
    assert!(t.discord.world().faults.is_empty());
}

#[tokio::test]
async fn one_games_rate_limit_stalls_neither_another_game_nor_its_own_taps() {
    let t = Table::new().await;
    t.inject("PATCH", Effect::RateLimit(Duration::from_mins(10)));
    let limited = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    t.faults_have_struck().await;

    t.sow(BOB, &t.run(BOB, "play").await, "A").await.assert_says("Classic sowed");
    assert_eq!(t.current(&limited), limited);
    assert!(t.press(ANN, &limited, "Undo").await.is_settled());
}

#[tokio::test]
async fn a_tap_behind_a_slow_edit_is_deferred_and_then_answered() {
    let t = Table::new().await;
    t.inject("PATCH", Effect::Delay(Duration::from_millis(3200)));
    let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
    t.faults_have_struck().await;
    assert_eq!(t.tap(ANN, &waiting, "Undo").await.callback, 6);
    t.once(&waiting, Message::is_settled).await.assert_says("Classic sowed");
}

#[tokio::test]
async fn the_gateway_is_never_serenitys_fallback() {
    let mut t = Table::unstarted().await;
    // The bot's own request passes, and serenity's fails.
    t.inject("GET gateway/bot", Effect::Spared);
    t.inject("GET gateway", Effect::Status(500));
    t.start().await;
    assert!(t.discord.world().faults.is_empty());
    assert_eq!(t.run(ANN, "play").await.counts(), [4; 6]);
}

#[tokio::test]
async fn the_log_has_the_invite_link_and_warns_of_an_interaction_it_cannot_parse() {
    let t = Table::new().await;
    assert!(t.log().contains(&format!("oauth2/authorize?client_id={APPLICATION}")));
    let broken = json!({"type": 2, "token": "interaction-token-0"});
    t.discord.world().dispatch("INTERACTION_CREATE", broken);
    t.logs("could not parse an interaction").await;
}

#[tokio::test]
async fn the_computers_turn_is_shown_a_sowing_at_a_time() {
    let t = Table::with(&[("MANCALA_PACE_MS", "20")]).await;
    let board = t.run_with(ANN, "play", json!({"level": "relaxed", "first": "opponent"})).await;
    t.once(&board, Message::is_settled).await.assert_says("Relaxed sowed C and went again, then");
    assert_eq!(t.requests("PATCH"), 2);
}

#[tokio::test]
async fn a_long_chain_takes_at_most_four_frames() {
    let t = Table::with(&[("MANCALA_PACE_MS", "1")]).await;
    let options = json!({"level": "sharp", "rules": "avalanche", "first": "opponent"});
    let board = t.once(&t.run_with(ANN, "play", options).await, Message::is_settled).await;
    board.assert_says(" times, ending ");
    assert_eq!(t.requests("PATCH"), 4);
}

#[tokio::test]
async fn a_tap_during_the_computers_frames_leaves_the_newest_board_last() {
    let t = Table::with(&[("MANCALA_PACE_MS", "20")]).await;
    let options = json!({"level": "relaxed", "first": "opponent"});
    // The first frame is still on its way when the taps arrive.
    t.inject("PATCH", Effect::Delay(Duration::from_millis(300)));
    let waiting = t.run_with(ANN, "play", options).await;
    t.faults_have_struck().await;
    futures_util::future::join_all([(); 3].map(|()| t.tap(ANN, &waiting, "Resign"))).await;

    let settled = t.once(&waiting, Message::is_settled).await;
    tokio::time::sleep(Duration::from_millis(400)).await;
    assert_eq!(t.current(&waiting), settled);
    assert_eq!(t.press(ANN, &waiting, "Resign").await, settled, "the board is not the stored one");
}

#[tokio::test]
async fn a_move_whose_answer_is_lost_is_shown_through_the_channel() {
    let t = Table::new().await;
    let board = t.duel(ANN, BOB).await;
    t.inject("callback", Effect::Status(404));
    drop(t.tap(ANN, &board, "C"));
    t.once(&board, |board| board.counts() == [4, 4, 0, 5, 5, 5]).await;
}
