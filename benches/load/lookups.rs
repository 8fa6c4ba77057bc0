//! The menu, profiles, leaderboards and game ends in a large database, for a player with 10,000 games.

use std::time::Duration;

use serde_json::json;

use crate::bot_process::BotProcess;
use crate::harness::{Channel, Person, answered};

const VETERAN: &Person = &Person::new(1, "Veteran");
const RUNS: u64 = 30;

/// Times the menu, `stats`, the leaderboards, `history` and the end of a rated game. `run` numbers the
/// calls, so that each has new opponents.
pub async fn measure(t: &BotProcess, run: u64) {
    let other = Person::new(2, "Rival");
    // In a DM there is no rating, and so no chart.
    let in_dm = &VETERAN.at(Channel::BOTS_DM);
    for (what, person, command, options, words) in [
        ("menu", VETERAN, "menu", json!({}), "is playing"),
        ("profile without a chart", in_dm, "stats", json!({}), "Played 100"),
        ("profile with its chart", VETERAN, "stats", json!({}), "Rating, game by game"),
        ("head to head", VETERAN, "stats", json!({"member": other.user()}), "Head to head"),
        ("leaderboard by rating", VETERAN, "leaderboard", json!({"by": "rating"}), "Veteran · 1"),
        ("leaderboard by wins", VETERAN, "leaderboard", json!({"by": "wins"}), "Veteran"),
        (
            "leaderboard by ladder",
            VETERAN,
            "leaderboard",
            json!({"by": "ladder"}),
            "Veteran · Ladder",
        ),
        ("history", VETERAN, "history", json!({}), "Won"),
    ] {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let answer = answered(t.command(person, command, &options)).await;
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
