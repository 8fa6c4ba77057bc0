//! The menu, profiles, leaderboards and game ends in a large database, for a player with 10,000 games.

use std::time::Duration;

use serde_json::json;

use crate::bot_process::BotProcess;
use crate::harness::{Person, answered};

const VETERAN: &Person = &Person::new(1, "Veteran");
const RUNS: u64 = 30;

/// Times the menu, `stats`, the leaderboards, `history` and the end of a rated game. `run` numbers the
/// calls, so that each has new opponents.
pub async fn measure(t: &BotProcess, run: u64) {
    let other = Person::new(2, "Rival");
    for (what, command, options, words) in [
        ("menu", "menu", json!({}), "is playing"),
        ("profile without a chart", "stats", json!({"game": "oware"}), "Played 0"),
        ("profile with its chart", "stats", json!({}), "Rating, game by game"),
        ("head to head", "stats", json!({"member": other.user()}), "Head to head"),
        ("leaderboard by rating", "leaderboard", json!({"by": "rating"}), "Veteran · 1"),
        ("leaderboard by wins", "leaderboard", json!({"by": "wins"}), "Veteran"),
        ("leaderboard by ladder", "leaderboard", json!({"by": "ladder"}), "Veteran · Ladder"),
        ("history", "history", json!({}), "Won"),
    ] {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let answer = answered(t.command(VETERAN, command, &options)).await;
            answer.message.assert_says(words);
            times.push(answer.latency);
            stay_under_the_limit(1).await;
        }
        report(what, times);
    }

    let mut times = Vec::new();
    for id in 0..RUNS {
        let rival = &Person::new(100 * run + id, "Rival");
        let board =
            t.press(rival, &t.press(VETERAN, &t.duel(VETERAN, rival).await, "A").await, "A").await;
        let answer = t.tap(rival, &t.press(rival, &board, "Resign").await, "Confirm").await;
        answer.message.assert_says("rating");
        times.push(answer.latency);
        stay_under_the_limit(2).await;
    }
    report("ending a rated game", times);
}

async fn stay_under_the_limit(taps: u32) {
    tokio::time::sleep(Duration::from_millis(110) * taps).await;
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    println!(
        "  {what}: median {:.1?}, slowest {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
