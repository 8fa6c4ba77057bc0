//! Lessons, puzzles and reviews, as a player meets them.

use serde_json::json;

use crate::sim::Message;
use crate::table::{ANN, BOB, CAT, Table};

#[tokio::test]
async fn each_lesson_is_played_wrong_and_then_right_and_the_last_starts_a_game() {
    let t = Table::new().await;
    let mut lesson = t.run(ANN, "learn").await;
    for (title, wrong, right) in [
        ("sowing", "A", "E"),
        ("extra turns", "F", "D"),
        ("chaining", "E", "F E F"),
        ("capturing", "C", "B"),
        ("guarding", "A", "D"),
        ("the sweep", "F", "B"),
    ] {
        lesson.assert_whispers(title);
        let missed = t.press(ANN, &lesson, wrong).await;
        missed.assert_says("Not quite.");
        lesson = t.press(ANN, &missed, "Try again").await;
        for pit in right.split(' ') {
            lesson = t.press(ANN, &lesson, pit).await;
        }
        lesson.assert_says("Right.");
        if lesson.offers("Next") {
            lesson = t.press(ANN, &lesson, "Next").await;
        }
    }
    lesson.assert_says("You · 27");
    let board = t.press(ANN, &lesson, "Play Relaxed").await;
    assert!(!board.is_private && board.text.contains("Relaxed"));
}

#[tokio::test]
async fn only_a_first_game_points_to_the_lessons() {
    let t = Table::new().await;
    t.run(ANN, "play").await.assert_says("</mancala learn:");
    assert!(!t.run(ANN, "play").await.text.contains("learn"));
}

#[tokio::test]
async fn the_puzzle_is_solved_by_trial_and_shared_without_spoilers() {
    let t = Table::new().await;
    let (mut puzzle, mut misses) = (t.run(ANN, "puzzle").await, 0);
    puzzle.assert_whispers("Only one pit wins");
    while !puzzle.offers("Share here") {
        puzzle = t.press(ANN, &puzzle, puzzle.playable()[misses]).await;
        misses = if puzzle.offers("Try again") { misses + 1 } else { 0 };
        if misses > 0 {
            puzzle.assert_says("Even with your best play, you ");
            puzzle = t.press(ANN, &puzzle, "Try again").await;
        }
    }
    let shared = t.press(ANN, &puzzle, "Share here").await;
    shared.assert_says("✅ · 1-day streak");
    assert!(!shared.is_private && !shared.text.contains("sowed"));
}

#[tokio::test]
async fn a_review_is_charted_stepped_through_practised_and_exported() {
    let t = Table::new().await;
    let challenge = t
        .run_with(ANN, "challenge", json!({"opponent": BOB.user(), "first": "me", "stones": 3}))
        .await;
    let board = t.press(BOB, &challenge, "Accept").await;
    assert!(board.find("Review").is_none() && board.find("Hint").is_none());
    let over = t.finish(board, [ANN, BOB]).await;
    t.press(CAT, &over, "Review").await.assert_whispers("someone else's game");

    let progress = t.press(ANN, &over, "Review").await;
    progress.assert_whispers("Reviewing");
    let summary = t.once(&progress, |review| review.file.is_some()).await;
    summary.assert_says("Move 1, Ann: A cost 16 stones and turned a win into a loss. E was best.");
    let chart = summary.file.as_ref().unwrap();
    assert!(
        chart.bytes.starts_with(b"\x89PNG")
            && chart.alt_text.contains("Ann\u{2069} from the start")
    );

    let history = t.run(BOB, "history").await;
    let stored =
        t.discord.tap(BOB, &history, history.controls().next().unwrap()).await.unwrap().message;
    assert_eq!((&stored.text, stored.is_private), (&summary.text, true));

    let first = t.press(ANN, &summary, "Next mistake").await;
    assert!(first.text.contains("Move 1 of") && first.file.is_none());
    let second = t.press(ANN, &first, "Next").await;
    second.assert_says("Bob chose A");
    let practice = t.once(&t.press(ANN, &second, "Try from here").await, Message::is_settled).await;
    practice.assert_whispers("Practice");
    t.press(ANN, &practice, "Hint").await.assert_whispers("Try ");
    t.finish(practice, [ANN, ANN]).await;
    t.run(ANN, "stats").await.assert_says("Played 1\n");

    let data = t.export(ANN).await;
    assert_eq!(data["games"][0]["review"][0], json!({"cost": 16, "best": "E", "proved": true}));
}
