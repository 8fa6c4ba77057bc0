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
async fn a_rated_game_is_not_analysed_for_its_players_until_it_is_over() {
    let t = SimulatedBot::new().await;
    let board = t.sow(ANN, &t.duel(ANN, BOB).await, "C").await;
    let board = t.sow(ANN, &board, "F").await;
    let present = "5 5 5 5 4 4 0 / 4 4 0 5 5 0 2";
    let from_the_other_side = "4 4 0 5 5 0 2 / 5 5 5 5 4 4 0";
    let without_stores = "5 5 5 5 4 4 / 4 4 0 5 5 0";
    let one_sowing_on = "5 0 6 6 5 5 1 / 4 4 0 5 5 0 2";
    let the_start = "4 4 4 4 4 4 / 4 4 4 4 4 4";
    for near in [present, from_the_other_side, without_stores, one_sowing_on, the_start] {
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
