//! `/mancala analyse`, as a player meets it.

use serde_json::json;

use super::harness::{ANN, BOB, CAT, Effect, Message, Person};
use super::simulated_bot::SimulatedBot;

const SMALL: &str = "2 2 2 2 2 2 / 2 2 2 2 2 2";

async fn ask(t: &SimulatedBot, person: &Person, position: &str) -> Message {
    t.run_with(person, "analyse", json!({"position": position})).await
}

async fn finished(t: &SimulatedBot, analysis: &Message) -> Message {
    t.once(analysis, |analysis| !analysis.says("Searching")).await
}

fn pit_labels(message: &Message) -> Vec<&str> {
    message.controls().take(6).map(|pit| pit["label"].as_str().unwrap()).collect()
}

#[tokio::test(start_paused = true)]
async fn a_position_is_shown_back_valued_and_explored() {
    let t = SimulatedBot::new().await;
    let asked = ask(&t, ANN, SMALL).await;
    asked.assert_whispers("You are Blue · Standard rules");
    assert!(asked.is_large());
    let analysis = finished(&t, &asked).await;
    analysis.assert_says("Best turn: E, C. It captures 3.");
    analysis.assert_says("Best play wins by 6");
    let labels = ["A · -14", "B · -8", "C · -8", "D · -14", "E · +6", "F · 0"];
    assert_eq!(pit_labels(&analysis), labels);

    let explored = t.press(ANN, &analysis, "E").await;
    assert!(explored.id == analysis.id && pit_labels(&explored).contains(&"E · –"));
    let deeper = t.press(ANN, &explored, "F").await;
    deeper.assert_says("Your line: 🔵 E F");
    assert_eq!(t.press(ANN, &deeper, "Back").await.text, explored.text);
    assert_eq!(t.press(ANN, &explored, "Back").await.text, analysis.text);
    assert_eq!(t.press(ANN, &deeper, "To the start").await.text, analysis.text);
    let line = t.press(ANN, &analysis, "Show me").await;
    t.press(ANN, &line, "Next").await.assert_whispers("Blue sowed E");
}

#[tokio::test(start_paused = true)]
async fn what_is_no_position_gets_its_cause_and_an_example() {
    let t = SimulatedBot::new().await;
    for (typed, cause) in [
        ("4 4 4", "That has 3."),
        ("0 | 4 4 4 4 4 4 | 4 4 4 4 4 4 | 0", "the mark after number 1"),
        ("4,,4", "A number is missing"),
        ("9 9 9 9 9 9 9 9 9 9 9 9", "That makes 108"),
        ("**@everyone**", "is not a number from 0 to 72"),
    ] {
        let answer = ask(&t, ANN, typed).await;
        answer.assert_whispers(cause);
        answer.assert_says("4 4 0 5 5 5 1 / 4 4 4 4 4 4 0");
    }
    ask(&t, ANN, "0 0 0 0 0 0 9 / 1 0 0 0 0 0 3").await.assert_whispers("its game is over");
    assert!(t.pinged().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_position_from_another_program_has_a_button_for_each_other_reading() {
    let t = SimulatedBot::new().await;
    let meant = finished(&t, &ask(&t, ANN, "1 0 2 0 0 1 3 / 2 1 0 0 1 0 4").await).await;
    for (typed, labels) in [
        ("1 0 2 0 0 1 3 / 0 1 0 0 1 2 4", &["Red from top"][..]),
        ("1 0 2 0 0 1 2 1 0 0 1 0 3 4", &["Stores last"]),
        ("1 0 2 0 0 1 0 1 0 0 1 2 3 4", &["Stores last", "Red from top"]),
    ] {
        let mut analysis = finished(&t, &ask(&t, ANN, typed).await).await;
        assert_ne!(analysis.text, meant.text);
        for label in labels {
            analysis = finished(&t, &t.press(ANN, &analysis, label).await).await;
        }
        assert_eq!(analysis.text, meant.text);
    }
    assert!(!finished(&t, &ask(&t, ANN, SMALL).await).await.says("another reading"));
}

#[tokio::test(start_paused = true)]
async fn a_reviews_moves_can_be_copied_into_analyse() {
    let t = SimulatedBot::with_quick_reviews().await;
    let options = json!({"opponent": BOB.user(), "first": "me", "stones": 3, "rules": "avalanche"});
    let board = t.press(BOB, &t.run_with(ANN, "challenge", options).await, "Accept").await;
    let over = t.finish(board, [ANN, BOB]).await;
    let review = t.once(&t.press(BOB, &over, "Review").await, |review| review.file.is_some()).await;
    let moves = t.press(BOB, &review, "Moves").await;
    moves.assert_whispers("Capitals are Ann's moves");
    let line = moves.text.lines().next().unwrap();
    assert!(line.starts_with("`avalanche 3,3,3,3,3,3,0/3,3,3,3,3,3,0 A"), "{line}");

    let end = ask(&t, CAT, line).await;
    end.assert_whispers("The game is over after these moves");
    assert!(end.text.lines().take(8).eq(over.text.lines().take(8)));
    finished(&t, &t.press(CAT, &end, "Back").await).await.assert_says("Best turn");
    ask(&t, CAT, "CC").await.assert_whispers("Move 2, C, is not legal (Standard rules).");
}

#[tokio::test(start_paused = true)]
async fn a_rated_game_is_not_analysed_for_its_players_until_it_is_over() {
    let t = SimulatedBot::new().await;
    let board = t.sow(ANN, &t.duel(ANN, BOB).await, "C").await;
    let board = t.sow(ANN, &board, "F").await;
    let present = "5 5 5 5 4 4 0 / 4 4 0 5 5 0 2";
    let from_the_other_side = "4 4 0 5 5 0 2 / 5 5 5 5 4 4 0";
    let without_stores = "5 5 5 5 4 4 / 4 4 0 5 5 0";
    let one_sowing_on = "5 0 6 6 5 5 1 / 4 4 0 5 5 0 2";
    let the_start = "4 4 4 4 4 4 / 4 4 4 4 4 4";
    for near in ["CF", present, from_the_other_side, without_stores, one_sowing_on, the_start] {
        ask(&t, BOB, near).await.assert_whispers("too close to a game");
    }
    let other_rules = json!({"position": present, "rules": "empty-capture"});
    t.run_with(BOB, "analyse", other_rules).await.assert_whispers("too close to a game");
    finished(&t, &ask(&t, BOB, SMALL).await).await.assert_says("Best turn");
    let onlookers = finished(&t, &ask(&t, CAT, present).await).await;
    onlookers.assert_says("Best turn");

    t.resign(BOB, &board).await;
    finished(&t, &ask(&t, BOB, present).await).await.assert_says("Best turn");
}

#[tokio::test(start_paused = true)]
async fn a_game_against_the_computer_is_held_back_until_it_is_assisted() {
    let t = SimulatedBot::new().await;
    let three_stones = "3 3 3 3 3 3 / 3 3 3 3 3 3";
    let board = t.run_with(ANN, "play", json!({"level": "perfect", "stones": 3})).await;
    ask(&t, ANN, three_stones).await.assert_whispers("too close to a game");
    t.press(ANN, &board, "Hint").await;
    finished(&t, &ask(&t, ANN, three_stones).await).await.assert_says("Best turn");
}

#[tokio::test(start_paused = true)]
async fn a_best_turn_that_leads_through_an_open_game_is_held_back() {
    let t = SimulatedBot::new().await;
    t.duel(ANN, BOB).await;
    t.database.execute("UPDATE games SET start = '1,0,0,0,0,1,22/0,0,0,0,1,0,23'");
    // The best turn begins with F and E, which lead to that board.
    let asked = ask(&t, ANN, "1 0 0 0 2 1 20 / 0 0 0 0 1 0 23").await;
    finished(&t, &asked).await.assert_whispers("too close to a game");
}

#[tokio::test(start_paused = true)]
async fn an_analysis_from_before_a_rated_game_cannot_be_explored_into_it() {
    let t = SimulatedBot::new().await;
    let analysis = finished(&t, &ask(&t, ANN, "4 4 4 4 4 4 / 4 4 4 4 4 4").await).await;
    t.duel(ANN, BOB).await;
    t.press(ANN, &analysis, "C").await.assert_whispers("too close to a game");
}

#[tokio::test(start_paused = true)]
async fn an_analysis_outlives_a_crash() {
    let mut t = SimulatedBot::new().await;
    for _ in 0..9 {
        t.inject("PATCH", Effect::Status(503));
    }
    let asked = ask(&t, ANN, SMALL).await;
    t.kill();
    t.state().faults.clear();
    t.start().await;
    finished(&t, &asked).await.assert_says("Best play wins by 6");
}
