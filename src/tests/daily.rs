//! The daily puzzle, and its post in a server.

use std::time::Duration;

use serde_json::json;

use super::coach::solve;
use super::harness::{ANN, BOB, CAT, Channel, Message};
use super::simulated_bot::SimulatedBot;
use crate::chat::DAY;
use crate::coach::Day;

impl SimulatedBot {
    /// Sets the daily post for 09:00, and returns today's.
    pub(super) async fn daily_post(&self) -> Message {
        self.manage("daily", json!({"channel": Channel::MAIN_CHANNEL.id.to_string(), "hour": 9}))
            .await;
        self.daily_posts().pop().unwrap()
    }

    fn daily_posts(&self) -> Vec<Message> {
        self.messages_saying("Blue to move")
    }
}

#[tokio::test(start_paused = true)]
async fn a_post_opens_its_own_puzzle_which_counts_only_if_it_was_begun_on_its_day() {
    let t = SimulatedBot::new().await;
    let post = t.daily_post().await;
    let title = format!("Puzzle {}", Day::of(t.now()).puzzle_number());
    let anns = t.press(ANN, &post, "Solve").await;
    let cats = t.press(CAT, &post, "Solve").await;
    t.advance(Duration::from_hours(13)).await;
    solve(&t, ANN, anns).await.assert_says("1-day streak");

    let bobs = t.press(BOB, &post, "Solve").await;
    assert!(bobs.says(&title) && bobs.says("counts for no streak"));
    let shared = t.press(BOB, &solve(&t, BOB, bobs).await, "Share here").await;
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
    let t = SimulatedBot::new().await;
    // This id is from 2 May 2026.
    let post = Message { id: 1_500_000_000_000_000_000, ..t.run(ANN, "stats").await };
    let asked = t.use_control(ANN, &post, &json!({"custom_id": "1:daily"}));
    t.shown(asked).await.assert_whispers("Puzzle 122");
}

#[tokio::test(start_paused = true)]
async fn a_post_counts_its_solvers_and_is_edited_at_most_once_a_minute() {
    let t = SimulatedBot::new().await;
    let post = t.daily_post().await;
    post.assert_says("Solved here so far: 0");
    t.advance(Duration::from_mins(5)).await;
    t.state().history = Some(Vec::new());
    for person in [ANN, BOB, CAT] {
        solve(&t, person, t.press(person, &post, "Solve").await).await;
        t.advance(Duration::from_secs(10)).await;
        t.current(&post).assert_says("Solved here so far: 1");
    }
    t.advance(Duration::from_mins(5)).await;
    t.current(&post).assert_says("Solved here so far: 3");
    let history = t.state().history.clone().unwrap();
    let edits: Vec<_> = history.iter().filter(|sighting| sighting.message == post.id).collect();
    let [first, second] = edits[..] else { panic!("{edits:?}") };
    assert!(second.at >= first.at + Duration::from_mins(1));
}

#[tokio::test(start_paused = true)]
async fn turning_the_posts_off_and_on_does_not_repeat_todays() {
    let t = SimulatedBot::new().await;
    let post = t.daily_post().await;
    t.manage("daily", json!({})).await;
    assert_eq!(t.daily_post().await, post);
}

#[tokio::test(start_paused = true)]
async fn an_hour_alone_moves_the_post_and_repeats_none() {
    let t = SimulatedBot::new().await;
    t.manage("daily", json!({"hour": 15})).await.assert_whispers("no daily post to move");
    t.daily_post().await;
    t.manage("daily", json!({"hour": 15})).await.assert_whispers("at 15:00 UTC");
    t.advance(Duration::from_hours(27) - Duration::from_mins(1)).await;
    assert_eq!(t.daily_posts().len(), 1);
    t.advance(Duration::from_mins(2)).await;
    assert_eq!(t.daily_posts().len(), 2);
}
