//! The daily puzzle, and its post in a server.

use std::time::Duration;

use serde_json::json;

use super::coach::solve;
use super::harness::{ANN, BOB, CAT, Channel, Message};
use super::world::World;
use crate::chat::DAY;
use crate::coach::Day;

impl World {
    /// Sets the daily post for 09:00, and returns today's.
    async fn daily_post(&self) -> Message {
        self.manage("daily", json!({"channel": Channel::HALL.id.to_string(), "hour": 9})).await;
        self.daily_posts().pop().unwrap()
    }

    fn daily_posts(&self) -> Vec<Message> {
        self.saying("Blue to move")
    }
}

#[tokio::test(start_paused = true)]
async fn a_post_opens_its_own_puzzle_which_counts_only_if_it_was_begun_on_its_day() {
    let t = World::new().await;
    let post = t.daily_post().await;
    let title = format!("Puzzle {}", Day::of(t.now()).puzzle_number());
    let anns = t.press(ANN, &post, "Solve").await;
    let cats = t.press(CAT, &post, "Solve").await;
    t.advance(Duration::from_hours(13)).await;
    solve(&t, ANN, anns).await.assert_says("1-day streak");

    let bobs = t.press(BOB, &post, "Solve").await;
    assert!(bobs.says(&title) && bobs.says("counts for no streak"));
    let shared = t.press(BOB, &solve(&t, BOB, bobs).await, "Share").await;
    assert!(!shared.is_private && !shared.says("streak"));
    t.press(CAT, &shared, "Solve").await.assert_whispers(&title);

    t.advance(DAY).await;
    solve(&t, CAT, cats).await.assert_says("counts for no streak");
    let leaders = t.run_with(ANN, "leaderboard", json!({"by": "puzzles"})).await;
    assert!(leaders.says("1 · Ann · 1") && !leaders.says("Bob") && !leaders.says("Cat"));
    assert_eq!(t.export(BOB).await["puzzles"][0]["begun_on_the_day"], false);
}

#[tokio::test(start_paused = true)]
async fn a_button_that_names_no_day_opens_the_puzzle_of_the_day_that_it_was_posted() {
    let t = World::new().await;
    // This id is from 2 May 2026.
    let post = Message { id: 1_500_000_000_000_000_000, ..t.run(ANN, "stats").await };
    let asked = t.use_control(ANN, &post, &json!({"custom_id": "1:daily"}));
    t.shown(asked).await.assert_whispers("Puzzle 122");
}
