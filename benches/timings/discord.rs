//! Times the real binary through the test Discord, from a tap until its message is complete.

use std::collections::BTreeMap;
use std::time::Instant;

use mancala::bench::Variant;
use mancala::rules::Position;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::MEGABYTES;
use crate::bot_process::BotProcess;
use crate::harness::{ANN, Message};
use crate::times::Times;

/// The player asks for a hint, and watches a turn, once in this many moves.
const MOVES_PER_HINT: usize = 3;
/// How many of a review's steps are timed, from its first move.
const STEPS: usize = 4;

pub async fn start(t: &mut BotProcess) {
    t.settings = vec![("MANCALA_MEMORY_MB", MEGABYTES), ("RUST_LOG", "mancala=debug")];
    t.state().emoji = Some(BTreeMap::new());
    t.start().await;
    t.logs("tiles are ready").await;
    t.logs("endgame tables were ready").await;
}

pub async fn measure(
    t: &BotProcess,
    variant: Variant,
    positions: &[Position],
    seed: u64,
    times: &mut Times,
) {
    let end = play_top_level(t, variant, seed, times).await;
    look_back(t, &end, times).await;
    for position in positions {
        let mut options = game_options(variant);
        options["position"] = json!(position.to_string());
        let started = Instant::now();
        let asked = t.run_with(ANN, "analyse", options).await;
        let is_final = |analysis: &Message| !analysis.says("Searching");
        t.once(&asked, |analysis| analysis.says("Best so far") || is_final(analysis)).await;
        times.add("Discord: analysis, first answer", started);
        t.once(&asked, is_final).await;
        times.add("Discord: analysis, last answer", started);
    }
}

/// Plays random pits against the top level, and returns the final board.
async fn play_top_level(t: &BotProcess, variant: Variant, seed: u64, times: &mut Times) -> Message {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let mut options = game_options(variant);
    options["level"] = json!("perfect");
    if let Variant::Kalah(_, stones) = variant {
        options["stones"] = json!(stones);
        options["start"] = json!("random");
    }
    let mut board = t.run_with(ANN, "play", options).await;
    for number in 0.. {
        let Some(&pit) = board.playable().choose(rng) else { break };
        if number % MOVES_PER_HINT == 0 && board.offers("Watch") {
            times.measure_async("Discord: Watch", file_of(t, &board, "Watch")).await;
        }
        if number % MOVES_PER_HINT == 0 && board.offers("Hint") {
            board = times.measure_async("Discord: hint", t.press(ANN, &board, "Hint")).await;
        }
        board = times.measure_async("Discord: top level's turn", t.sow(ANN, &board, pit)).await;
    }
    board
}

async fn look_back(t: &BotProcess, end: &Message, times: &mut Times) {
    let review = times.measure_async("Discord: review", file_of(t, end, "Review")).await;
    let mut page = review;
    for label in ["Step through"].into_iter().chain(["Next"; STEPS - 1]) {
        if page.offers(label) {
            page = times.measure_async("Discord: review's step", t.press(ANN, &page, label)).await;
        }
    }
    times.measure_async("Discord: replay", file_of(t, end, "Replay")).await;
}

/// Taps `label`, and waits until the answer has its picture.
async fn file_of(t: &BotProcess, message: &Message, label: &str) -> Message {
    t.once(&t.press(ANN, message, label).await, |answer| answer.file.is_some()).await
}

fn game_options(variant: Variant) -> Value {
    match variant {
        Variant::Kalah(rules, _) => json!({"game": "kalah", "rules": rules.to_string()}),
        Variant::Oware => json!({"game": "oware"}),
    }
}
