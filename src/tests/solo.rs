//! Games against the computer, and finding them again.

use serde_json::json;

use super::harness::{ANN, BOB, Channel, Effect, Message};
use super::simulated_bot::SimulatedBot;
use crate::game::testing::DECIDING;

#[tokio::test(start_paused = true)]
async fn every_level_and_rule_set_plays_a_whole_game() {
    let t = SimulatedBot::new().await;
    for options in [
        json!({"level": "relaxed", "rules": "avalanche", "stones": 6}),
        json!({"level": "classic", "rules": "either-side", "start": "random", "first": "opponent"}),
        json!({"level": "sharp", "rules": "empty-capture", "stones": 3, "first": "random"}),
        json!({"level": "perfect", "stones": 3}),
    ] {
        let board = t.run_with(&ANN.at(Channel::BOTS_DM), "play", options).await;
        t.finish(t.once(&board, Message::is_settled).await, [ANN, ANN]).await;
    }
    let record = t.run(ANN, "stats").await;
    for words in ["Played 4", "Relaxed · ", "Classic · ", "Sharp · ", "Perfect · 0 won, 1 lost"]
    {
        record.assert_says(words);
    }
}

#[tokio::test(start_paused = true)]
async fn a_hint_stands_on_the_board_until_the_next_move_and_outdates_no_button() {
    let t = SimulatedBot::new().await;
    let board = t.run(ANN, "play").await;
    for _ in 0..2 {
        let hinted = t.press(ANN, &board, "Hint").await;
        for words in ["Try C", "Best play wins by 8", "Assisted"] {
            hinted.assert_says(words);
        }
    }
    assert_eq!(t.export(ANN).await["games"][0]["hint"], "C");
    let moved = t.press(ANN, &board, "C").await;
    assert!(moved.counts() == [4, 4, 0, 5, 5, 5] && !moved.says("Try"));
    t.press(ANN, &moved, "Hint").await.assert_says("Try F");
    assert_eq!(t.messages_saying("Try").len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_loss_on_the_ladder_shows_the_step_down_and_the_rematch_takes_it() {
    let t = SimulatedBot::new().await;
    let board = t.run_with(ANN, "play", json!({"level": "ladder"})).await;
    board.assert_says("Ladder 3");
    let over = t.resign(ANN, &t.sow(ANN, &board, "A").await).await;
    over.assert_says("Down to Ladder 2.");
    t.board_after(&t.press(ANN, &over, "Rematch").await).await.assert_says("Ladder 2");
    t.run(ANN, "stats").await.assert_says("Ladder 2 of 15 · Highest 3");
    let data = t.export(ANN).await;
    assert_eq!([&data["record"]["rung"], &data["games"][0]["rung"]], [2, 3]);
}

#[tokio::test(start_paused = true)]
async fn undo_goes_back_a_sowing_at_a_time() {
    let t = SimulatedBot::new().await;
    let board = t.sow(ANN, &t.run(ANN, "play").await, "C").await;
    let board = t.press(ANN, &t.sow(ANN, &board, "A").await, "Undo").await;
    assert_eq!(board.counts(), [4, 4, 0, 5, 5, 5]);
    let board = t.press(ANN, &board, "Undo").await;
    board.assert_says("Assisted");
    assert_eq!((board.counts(), board.offers("Undo")), (vec![4; 6], false));
}

#[tokio::test(start_paused = true)]
async fn the_computer_opens_a_rematch() {
    let t = SimulatedBot::new().await;
    let over = t.resign(ANN, &t.run(ANN, "play").await).await;
    over.assert_says("counts for nobody");
    let rematch = t.board_after(&t.press(ANN, &over, "Rematch").await).await;
    t.once(&rematch, Message::is_settled).await.assert_says("Relaxed sowed");
}

#[tokio::test(start_paused = true)]
async fn a_deleted_board_comes_back_with_resume() {
    let t = SimulatedBot::new().await;
    t.run(ANN, "resume").await.assert_whispers("no open game");
    let board = t.sow(ANN, &t.run(ANN, "play").await, "C").await;
    t.state().messages.remove(&board.id);
    let board = t.run(ANN, "resume").await;
    assert_eq!(board.counts(), [4, 4, 0, 5, 5, 5]);
    t.sow(ANN, &board, "A").await.assert_says("Relaxed sowed");
}

#[tokio::test(start_paused = true)]
async fn a_replaced_board_is_deleted_or_else_shrinks_and_can_be_brought_back() {
    let t = SimulatedBot::new().await;
    let old = t.run(ANN, "play").await;
    t.idle().await;
    for _ in 0..2 {
        t.inject("DELETE", Effect::Refusal(403, 50013));
    }
    let new = t.run(&ANN.at(Channel::OTHER_CHANNEL), "resume").await;
    let stub = t.once(&old, |old| old.offers("Show board")).await;
    t.press(BOB, &stub, "Show board").await.assert_whispers("someone else's game");
    assert_eq!(t.press(ANN, &stub, "Show board").await.counts(), [4; 6]);
    t.deleted(&new).await;
}

#[tokio::test(start_paused = true)]
async fn a_replaced_board_that_is_out_of_reach_shrinks_when_tapped() {
    let t = SimulatedBot::new().await;
    let old = t.run(&ANN.at(Channel::HIDDEN), "play").await;
    t.idle().await;
    t.state().expire_tokens();
    let new = t.run(ANN, "resume").await;
    t.idle().await;
    assert!(t.press(ANN, &old, "C").await.offers("Show board"));
    assert_eq!(t.press(ANN, &new, "C").await.counts(), [4, 4, 0, 5, 5, 5]);
}

#[tokio::test(start_paused = true)]
async fn resume_offers_a_choice_among_several() {
    let t = SimulatedBot::new().await;
    t.run(ANN, "play").await;
    t.duel(BOB, ANN).await;
    t.run(ANN, "challenge").await;
    let menu = t.run(ANN, "resume").await;
    menu.assert_whispers("3 open games.\nAgainst Relaxed\n-# Your move · 0 to 0 · due <t:");
    menu.assert_says("Your open challenge\n-# Not yet accepted · lapses <t:");
    let detail = &menu.find("Against Bob").unwrap()["description"];
    assert!(detail.as_str().unwrap().starts_with("Their move · 0 to 0 · 2"), "{detail}");
    let board = t.press(ANN, &menu, "Against Bob").await;
    board.assert_says("Bob to move");
    assert!(!board.is_private);
}

#[tokio::test(start_paused = true)]
async fn the_players_own_turn_stays_in_the_text_beside_the_reply() {
    let t = SimulatedBot::new().await;
    t.sow(ANN, &t.run(ANN, "play").await, "A").await.assert_says("Ann sowed A.\nRelaxed sowed");
}

#[tokio::test(start_paused = true)]
async fn a_private_game_stays_private_through_resume_and_rematch() {
    let t = SimulatedBot::new().await;
    let board = t.run_with(ANN, "play", json!({"private": true})).await;
    t.sow(ANN, &board, "A").await.assert_whispers("Relaxed sowed");
    let over = t.resign(ANN, &t.run(ANN, "resume").await).await;
    over.assert_whispers("Ann resigned");
    let rematch = t.board_after(&t.press(ANN, &over, "Rematch").await).await;
    t.once(&rematch, Message::is_settled).await.assert_whispers("Relaxed sowed");
    t.run_with(ANN, "stats", json!({"private": true})).await.assert_whispers("Played 1");
}

#[tokio::test(start_paused = true)]
async fn a_clear_win_offers_the_next_level() {
    let t = SimulatedBot::new().await;
    t.run_with(ANN, "play", json!({"level": "relaxed", "stones": 3, "private": true})).await;
    t.idle().await;
    t.database.execute("UPDATE games SET start = '0,0,0,0,0,1,25/1,0,0,0,0,0,9'");
    let won = t.press(ANN, &t.run(ANN, "resume").await, "F").await;
    let next = t.press(ANN, &won, "Next level: Classic").await;
    next.assert_whispers("0 – 0 Classic");
    assert_eq!(next.counts(), [3; 6]);
}

#[tokio::test(start_paused = true)]
async fn help_has_rules_tips_and_commands() {
    let t = SimulatedBot::new().await;
    let help = t.run(ANN, "help").await;
    help.assert_whispers("Capture.");
    t.press(ANN, &help, "Tips").await.assert_whispers("Open with C");
    t.press(ANN, &help, "Commands").await.assert_whispers("</mancala resume:7000>");
    t.press(ANN, &help, "Servers").await.assert_whispers("open Integrations");
}

#[tokio::test(start_paused = true)]
async fn finish_sweeps_both_rows_and_is_a_win_like_any_other() {
    let t = SimulatedBot::new().await;
    t.run_with(ANN, "play", json!({"level": "sharp"})).await;
    t.idle().await;
    t.database.execute(&format!("UPDATE games SET start = '{DECIDING}'"));
    let board = t.run(ANN, "resume").await;
    assert!(!board.offers("Finish"));
    let over = t.press(ANN, &t.press(ANN, &board, "F").await, "Finish").await;
    over.assert_says("Ann won 31 to 17.");
    assert!(over.offers("Next level: Perfect"));
    let record = t.run(ANN, "stats").await;
    for words in ["Wins 1", "Current streak 1", "Best margin 14", "Hardest level beaten Sharp"] {
        record.assert_says(words);
    }
    t.run(ANN, "history").await.assert_says("Won 31 to 17");
    assert_eq!(t.export(ANN).await["games"][0]["state"], "decided");
}

#[tokio::test(start_paused = true)]
async fn a_heavy_loss_offers_an_easier_game() {
    let t = SimulatedBot::new().await;
    let board = t.run_with(ANN, "play", json!({"level": "sharp"})).await;
    let lost = t.finish(board, [ANN, ANN]).await;
    t.press(BOB, &lost, "Easier").await.assert_whispers("someone else's game");
    t.press(ANN, &lost, "Easier").await.assert_says("Classic");
}

#[tokio::test(start_paused = true)]
async fn with_no_level_a_newcomer_gets_relaxed_and_anyone_else_their_last() {
    let t = SimulatedBot::new().await;
    t.duel(ANN, BOB).await;
    t.run(ANN, "play").await.assert_says("Relaxed");
    for (level, name) in [("sharp", "Sharp"), ("ladder", "Ladder 3"), ("classic", "Classic")] {
        t.resign(ANN, &t.run_with(ANN, "play", json!({"level": level})).await).await;
        let board = t.run(ANN, "play").await;
        board.assert_says(name);
        t.resign(ANN, &board).await;
    }
    t.run(BOB, "play").await.assert_says("Relaxed");
}

#[tokio::test(start_paused = true)]
async fn the_help_and_resume_say_when_a_game_against_the_computer_is_lost() {
    let t = SimulatedBot::new().await;
    t.press(ANN, &t.run(ANN, "help").await, "Commands")
        .await
        .assert_says("lost if left for 14 days");
    for _ in 0..2 {
        t.run(ANN, "play").await;
    }
    t.run(ANN, "resume").await.assert_says("lost if you leave it for 14 days");
}
