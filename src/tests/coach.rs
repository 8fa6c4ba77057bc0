//! Lessons, puzzles and reviews, as a player meets them.

use serde_json::json;

use super::harness::{ANN, BOB, CAT, Effect, Message, Person};
use super::simulated_bot::SimulatedBot;
use crate::chat::UserId;
use crate::coach::Lesson;
use strum::VariantArray;

#[tokio::test(start_paused = true)]
async fn each_lesson_is_played_wrong_and_then_right_and_the_last_starts_a_game() {
    let t = SimulatedBot::new().await;
    let mut lesson = t.run(ANN, "learn").await;
    let mut last_question = lesson.clone();
    let mut number = 0;
    for (title, wrong, right) in [
        ("sowing", "A", "E"),
        ("extra turns", "F", "D"),
        ("chaining", "E", "F E F"),
        ("capturing", "C", "B"),
        ("guarding", "A", "D"),
        ("the sweep", "F", "B"),
    ] {
        number += 1;
        lesson.assert_whispers(&format!("Lesson {number} of 6: {title}"));
        assert_eq!(lesson.says("You are Blue"), number == 1);
        assert!(lesson.is_large());
        let missed = t.press(ANN, &lesson, wrong).await;
        missed.assert_says("Not quite.");
        lesson = t.press(ANN, &missed, "Try again").await;
        last_question = lesson.clone();
        for pit in right.split(' ') {
            lesson = t.press(ANN, &lesson, pit).await;
        }
        lesson.assert_says("Right.");
        if number < 6 {
            lesson = t.press(ANN, &lesson, "Next").await;
        }
    }
    lesson.assert_says("You swept up");
    let board = t.press(ANN, &lesson, "Play Relaxed").await;
    assert!(!board.is_private && board.text.contains("Relaxed"));

    // Now that Ann has an open game, the last lesson leads back to it.
    let lesson = t.press(ANN, &last_question, "B").await;
    let resumed = t.press(ANN, &lesson, "Continue").await;
    assert!(!lesson.offers("Play Relaxed") && resumed.state() == board.state());
}

#[tokio::test(start_paused = true)]
async fn learn_goes_on_from_the_first_unfinished_lesson_through_every_course() {
    let t = SimulatedBot::new().await;
    for &lesson in Lesson::VARIANTS {
        let game = json!({"game": lesson.game().to_string()});
        let mut screen = t.run_with(ANN, "learn", game).await;
        screen.assert_says(&format!("Lesson {} of", lesson.number()));
        for mv in lesson.problem().steps() {
            screen = t.press(ANN, &screen, &mv.sowing.pit.to_string()).await;
        }
        screen.assert_says("✅ Right.");
        if lesson == Lesson::Opening {
            let list = t.press(ANN, &screen, "All lessons").await;
            list.assert_says("Lessons finished: 7 of 17");
            list.assert_says("1 · the opening ✅\n2 · counting\n");
        }
    }
    t.run(ANN, "learn").await.assert_says("Lessons finished: 17 of 17");
    t.run(BOB, "learn").await.assert_says("Lessons finished: 0 of 17");
    assert_eq!(t.export(ANN).await["lessons"][6], "opening");
}

#[tokio::test(start_paused = true)]
async fn only_a_first_game_points_to_the_lessons() {
    let t = SimulatedBot::new().await;
    t.run(ANN, "play").await.assert_says("</mancala learn:");
    assert!(!t.run(ANN, "play").await.text.contains("learn"));
}

/// Solves a puzzle by trying each pit in turn.
pub async fn solve(t: &SimulatedBot, person: &Person, mut puzzle: Message) -> Message {
    let mut misses = 0;
    while !puzzle.says("Solved") {
        puzzle = t.press(person, &puzzle, puzzle.playable()[misses]).await;
        misses = if puzzle.offers("Try again") { misses + 1 } else { 0 };
        if misses > 0 {
            puzzle.assert_says("That does not win");
            assert!(puzzle.offers("Show me"));
            puzzle = t.press(person, &puzzle, "Try again").await;
        }
    }
    puzzle
}

#[tokio::test(start_paused = true)]
async fn the_puzzle_is_solved_by_trial_shared_without_spoilers_and_followed_by_another() {
    let t = SimulatedBot::new().await;
    let puzzle = t.run(ANN, "puzzle").await;
    puzzle.assert_whispers("Only one pit wins");
    let puzzle = solve(&t, ANN, puzzle).await;
    let shared = t.press(ANN, &puzzle, "Share here").await;
    shared.assert_says("✅ · 1-day streak");
    assert!(!shared.is_private && !shared.text.contains("sowed"));

    puzzle.assert_says("The next daily puzzle comes <t:");
    let extra = t.press(ANN, &puzzle, "Another").await;
    extra.assert_whispers("grade 3 of 8");
    solve(&t, ANN, extra).await.assert_says(" win ");
    assert_eq!(t.export(ANN).await["extra_puzzle"]["number"], 1);
}

#[tokio::test(start_paused = true)]
async fn a_review_is_charted_stepped_through_practised_and_exported() {
    let t = SimulatedBot::new().await;
    let challenge = t
        .run_with(ANN, "challenge", json!({"opponent": BOB.user(), "first": "me", "stones": 3}))
        .await;
    let board = t.press(BOB, &challenge, "Accept").await;
    assert!(board.find("Review").is_none() && board.find("Hint").is_none());
    let over = t.finish(board, [ANN, BOB]).await;

    let progress = t.press(ANN, &over, "Review").await;
    progress.assert_whispers("Reviewing");
    let summary = t.once(&progress, |review| review.file.is_some()).await;
    summary.assert_says("Ann: accuracy ");
    let chart = summary.file.as_ref().unwrap();
    assert!(
        chart.bytes.starts_with(b"\x89PNG")
            && chart.alt_text.contains("Ann\u{2069} from the start")
    );

    let first = t.press(ANN, &summary, "Step through").await;
    first.assert_says("🔵 A cost 16: with best play, Ann ends 14 behind instead of 2 ahead.");
    let line = t.press(ANN, &first, "Show me").await;
    t.press(ANN, &line, "Next").await.assert_whispers("Ann sowed A");

    let history = t.run(BOB, "history").await;
    let stored = t.shown(t.use_control(BOB, &history, history.controls().next().unwrap())).await;
    stored.assert_whispers("up for Bob");
    let bobs_step = t.press(BOB, &stored, "Step through").await;
    t.press(BOB, &bobs_step, "Next mistake").await.assert_says("⚠️ Sowing 🔴 A cost");
    t.press(CAT, &over, "Review").await.assert_whispers("up for Ann");

    assert!(first.text.contains("Move 1 of") && first.file.is_none());
    let labels: Vec<_> =
        first.controls().take(6).map(|pit| pit["label"].as_str().unwrap()).collect();
    assert_eq!(labels, ["A · -14", "B · -16", "C · -10", "D · -2", "E · +2", "F · 0"]);
    let mut explored = t.press(ANN, &first, "E").await;
    explored.assert_says("Exploring from move 1");
    while let Some(pit) = explored.playable().first() {
        explored = t.press(ANN, &explored, pit).await;
    }
    explored.assert_says("The game would end here.");
    let back = t.press(ANN, &explored, "Back").await;
    assert!(!back.playable().is_empty());
    assert_eq!(t.press(ANN, &back, "To move 1").await.text, first.text);
    let second = t.press(ANN, &first, "Next").await;
    assert_eq!(second.controls().next().unwrap()["label"].as_str().unwrap().get(..1), Some("F"));
    let practice = t.once(&t.press(ANN, &second, "Try from here").await, Message::is_settled).await;
    practice.assert_whispers("Sharp");
    t.press(ANN, &practice, "Hint").await.assert_whispers("Try ");
    t.finish(practice, [ANN, ANN]).await.assert_says("Practice");
    t.run(ANN, "stats").await.assert_says("Played 1\n");

    let data = t.export(ANN).await;
    assert_eq!(data["games"][0]["review"][0], json!({"cost": 16, "best": "E", "proved": true}));
}

/// Taps `Next` as far as it goes, and returns each step.
async fn step_through(t: &SimulatedBot, line: Message) -> Vec<Message> {
    let mut steps = vec![line];
    while let Some(step) = steps.last().filter(|step| step.offers("Next")) {
        steps.push(t.press(ANN, step, "Next").await);
    }
    steps
}

#[tokio::test(start_paused = true)]
async fn a_hint_explains_its_own_pit_and_shows_its_whole_line_privately() {
    let t = SimulatedBot::new().await;
    let board = t.run_with(ANN, "play", json!({"stones": 3})).await;
    let board = t.once(&t.press(ANN, &board, "C").await, Message::is_settled).await;
    let hinted = t.press(ANN, &board, "Hint").await;
    let pit = t.export(ANN).await["games"][0]["hint"].as_str().unwrap().to_owned();
    hinted.assert_says(&format!("Try {pit}."));

    let steps = step_through(&t, t.press(ANN, &hinted, "Show me").await).await;
    steps[0].assert_whispers("Step through the line");
    steps[1].assert_says(&format!("Blue sowed {pit}"));
    let last = steps.last().unwrap();
    last.assert_says("The game would end here.");
    assert_eq!(t.press(ANN, &steps[0], "End").await.text, last.text);
    assert_eq!(t.press(ANN, &steps[2], "Back").await.text, steps[1].text);
    assert_eq!(t.current(&hinted), hinted);
}

#[tokio::test(start_paused = true)]
async fn a_replay_is_private_until_it_is_shared_and_outlives_a_crash() {
    let mut t = SimulatedBot::new().await;
    let board = t.sow(ANN, &t.duel(ANN, BOB).await, "A").await;
    let over = t.resign(BOB, &t.sow(BOB, &board, "B").await).await;
    let replay = t.once(&t.press(CAT, &over, "Replay").await, |replay| replay.file.is_some()).await;
    replay.assert_whispers("Ann won.");
    let gif = replay.file.as_ref().unwrap();
    assert!(gif.bytes.starts_with(b"GIF89a") && gif.alt_text.contains("Moves: 2."));

    for _ in 0..9 {
        t.inject("PATCH", Effect::Status(503));
    }
    let shared = t.press(CAT, &replay, "Share here").await;
    t.kill();
    t.state().faults.clear();
    t.start().await;
    let shared = t.once(&shared, |shared| shared.file.is_some()).await;
    assert!(
        !shared.is_private
            && shared.file == replay.file
            && !shared.offers("Share here")
            && shared.offers("Menu")
    );
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_taps_on_the_coach_is_refused_for_that_user_alone() {
    let t = SimulatedBot::new().await;
    let small = json!({"position": "2 2 2 2 2 2 / 2 2 2 2 2 2"});
    let analysis = t.run_with(ANN, "analyse", small).await;
    let analysis = t.once(&analysis, |analysis| analysis.offers("Show me")).await;
    let board = t.run(ANN, "play").await;
    let context = t.context();
    let queued = Vec::from_iter((0..).map_while(|_| context.searches.admit(UserId(ANN.id)).ok()));

    t.press(ANN, &analysis, "Show me").await.assert_whispers("try again");
    t.press(ANN, &board, "Hint").await.assert_whispers("try again");
    assert_eq!(t.database.count("SELECT COUNT(*) FROM games WHERE assisted = 1"), 0);
    assert!(t.press(BOB, &analysis, "Show me").await.offers("Next"));
    drop(queued);
    assert!(t.press(ANN, &analysis, "Show me").await.offers("Next"));
}
