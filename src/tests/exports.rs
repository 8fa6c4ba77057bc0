//! An export that would be too large for Discord.

use serde_json::json;

use super::harness::{ANN, BOB};
use super::simulated_bot::SimulatedBot;
use crate::store::games::PlayCounts;
use crate::view::records::export::min_bytes;

#[tokio::test(start_paused = true)]
async fn no_game_is_smaller_in_the_export_than_it_is_taken_to_be() {
    let t = SimulatedBot::with_quick_reviews().await;
    t.run(ANN, "challenge").await;
    t.run_with(ANN, "play", json!({"level": "sharp"})).await;
    let over = t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await;
    let review = t.press(ANN, &over, "Review").await;
    t.once(&review, |review| review.file.is_some()).await;

    let export = t.export(ANN).await;
    let games = export["games"].as_array().unwrap();
    assert!(games.len() == 3 && games[2]["review"].is_array());
    for game in games {
        let sowings = game["sowings"].as_str().unwrap().len() as u32;
        let reviewed_sowings = if game["review"].is_array() { sowings } else { 0 };
        let fewest = min_bytes(PlayCounts { games: 1, sowings, reviewed_sowings });
        let bytes = game.to_string().len();
        assert!((fewest..fewest + 150).contains(&bytes), "{bytes} for {fewest}: {game}");
    }
}

#[tokio::test(start_paused = true)]
async fn one_that_cannot_fit_is_refused_before_a_game_is_read() {
    let t = SimulatedBot::with_quick_reviews().await;
    let over = t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await;
    t.once(&t.press(ANN, &over, "Review").await, |review| review.file.is_some()).await;
    t.idle().await;
    // If the game were loaded, its bad sowings would drop it, and the export would fit.
    let sowings = "?".repeat(300_000);
    t.database.execute(&format!("UPDATE games SET revision = revision + 1, sowings = '{sowings}'"));
    let asked = t.tap(ANN, &t.run(ANN, "settings").await, "Export my data").await;
    t.follow_up(&asked).await.assert_whispers("too large for a Discord file");
}
