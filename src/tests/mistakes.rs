//! Finding better moves in a review, meeting them again under `My mistakes`, and the profile.

use serde_json::json;

use super::harness::{ANN, BOB, CAT, Message, Person};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;
use crate::coach::MAX_SAVED_MISTAKES;

/// Red threatens blue's pile, which only D saves.
const THREATENED: &str = "1,1,1,7,0,0,17/0,1,0,0,0,2,18";

/// A duel of Ann's from [`THREATENED`], in which she is to move.
async fn threatened_duel(t: &SimulatedBot, rival: &Person) -> Message {
    let board = t.duel(ANN, rival).await;
    let (id, _) = board.state().unwrap();
    t.database.execute(&format!("UPDATE games SET start = '{THREATENED}' WHERE id = {id}"));
    board
}

/// Ann loses her pile and the game. Returns the finished board.
async fn blundered(t: &SimulatedBot) -> Message {
    let board = t.sow(ANN, &threatened_duel(t, BOB).await, "C").await;
    let board = t.sow(BOB, &board, "B").await;
    t.press(ANN, &board, "Finish").await
}

async fn review(t: &SimulatedBot, person: &Person, board: &Message) -> Message {
    t.once(&t.press(person, board, "Review").await, |review| review.file.is_some()).await
}

async fn my_mistakes(t: &SimulatedBot, person: &Person) -> Message {
    t.press(person, &t.run(person, "menu").await, "My mistakes").await
}

#[tokio::test(start_paused = true)]
async fn a_question_has_no_values_and_a_wrong_pit_shows_the_reply() {
    let t = SimulatedBot::new().await;
    let summary = review(&t, ANN, &blundered(&t).await).await;
    assert!(summary.says("Ann: accuracy 0") && summary.says("1 mistake is worth a look."));

    let question = t.press(ANN, &summary, "Find better moves").await;
    question.assert_whispers("Move 1 was 🔵 C. Find a better pit.");
    assert_eq!(question.counts(), [1, 1, 1, 7, 0, 0]);
    let wrong = t.press(ANN, &question, "A").await;
    wrong.assert_says("Bob sowed B, landed in empty C and captured 8.");
    assert!(!wrong.says("✅") && !wrong.says("🔵 D"));

    let right = t.press(ANN, &t.press(ANN, &wrong, "Try again").await, "D").await;
    right.assert_says("✅ Right: 🔵 D is better than 🔵 C.");
    right.assert_says("After 🔵 C, Bob can capture 9 with 🔴 B.");
    assert!(!right.offers("Next") && right.offers("Show me"));
    t.press(ANN, &wrong, "Show the answer").await.assert_says("The best pit is 🔵 D.");
}

#[tokio::test(start_paused = true)]
async fn a_mistake_returns_further_apart_until_it_is_missed() {
    let t = SimulatedBot::new().await;
    let board = blundered(&t).await;
    review(&t, CAT, &board).await;
    for person in [ANN, CAT] {
        my_mistakes(&t, person).await.assert_whispers("No mistakes are saved yet");
    }
    review(&t, ANN, &board).await;
    t.run(ANN, "menu").await.assert_says("1 of your mistakes is ready");

    for (pit, days) in [("D", 1), ("D", 3), ("A", 1), ("D", 1)] {
        let question = my_mistakes(&t, ANN).await;
        question.assert_says("My mistakes · 1 left today");
        t.press(ANN, &question, pit).await;
        // Neither a second answer nor a second look at the review changes the schedule.
        let right = t.press(ANN, &question, "D").await;
        review(&t, ANN, &board).await;
        t.advance(DAY * (days - 1)).await;
        t.press(ANN, &right, "Next").await.assert_says("That is all for today");
        t.advance(DAY).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_saved_mistake_waits_while_it_would_help_in_an_open_game() {
    let t = SimulatedBot::new().await;
    review(&t, ANN, &blundered(&t).await).await;
    let question = my_mistakes(&t, ANN).await;
    let live = threatened_duel(&t, CAT).await;
    my_mistakes(&t, ANN).await.assert_whispers("too close to a game");
    for label in ["D", "A", "Show the answer"] {
        t.press(ANN, &question, label).await.assert_whispers("too close to a game");
    }
    t.resign(CAT, &live).await;
    my_mistakes(&t, ANN).await.assert_says("1 left today");
}

#[tokio::test(start_paused = true)]
async fn the_oldest_mistakes_make_room() {
    let t = SimulatedBot::new().await;
    let board = blundered(&t).await;
    let (game, _) = board.state().unwrap();
    for index in 1..=MAX_SAVED_MISTAKES {
        let row = format!("{}, {game}, {index}, {index}, 99999, 0", ANN.id);
        t.database.execute(&format!("INSERT INTO saved_mistakes VALUES ({row})"));
    }
    review(&t, ANN, &board).await;
    let kept = t.database.integers("SELECT move_index FROM saved_mistakes ORDER BY move_index");
    assert_eq!((kept.len(), &kept[..2]), (100, &[0, 2][..]));
}

#[tokio::test(start_paused = true)]
async fn progress_is_on_the_profile_and_is_exported_reset_and_deleted() {
    let t = SimulatedBot::new().await;
    let board = blundered(&t).await;
    assert!(!t.run(ANN, "stats").await.says("accuracy"));
    review(&t, ANN, &board).await;
    let profile = t.run(ANN, "stats").await;
    profile.assert_says("Average accuracy 0 · Reviewed games 1");
    profile.assert_says("Commonest mistake: allowing a capture");
    assert!(profile.file.as_ref().unwrap().alt_text.ends_with("Accuracy, by reviewed game: 0"));
    let lesson = t.press(ANN, &profile, "Lesson: danger first").await;
    t.press(ANN, &lesson, "B").await.assert_whispers("Right.");

    let data = t.export(ANN).await;
    let game_id = &data["games"][0]["id"];
    assert_eq!(
        data["reviewed"],
        json!([{"game_id": game_id, "accuracy": 0, "causes": ["allowed-capture"]}])
    );
    assert!(data["mistakes"][0]["game_id"] == *game_id && data["mistakes"][0]["move_number"] == 1);

    let settings = t.run(ANN, "settings").await;
    t.press(ANN, &t.press(ANN, &settings, "Reset my record").await, "Confirm").await;
    assert!(!t.run(ANN, "stats").await.says("accuracy"));
    review(&t, ANN, &board).await;
    let tables = ["reviewed_games", "saved_mistakes", "finished_lessons"];
    let rows = || tables.map(|table| t.database.count(&format!("SELECT COUNT(*) FROM {table}")));
    assert_eq!(rows(), [1; 3]);
    t.press(ANN, &t.press(ANN, &settings, "Delete my data").await, "Confirm").await;
    assert_eq!(rows(), [0; 3]);
}
