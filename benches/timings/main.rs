//! Times every feature through every interface, for each game, rule set and size:
//! `cargo bench --features bench --bench timings`. It needs two idle cores.
//!
//! `SEED=7` plays other games and positions. `ONLY=avalanche` keeps the variants with that in their
//! name. `MANCALA_BINARY` times another build on Discord and on the command line.

#![allow(dead_code, unused_imports, reason = "this uses only a part of the test harness")]
#![allow(clippy::unwrap_used, reason = "a benchmark may panic, as a test may")]

#[path = "../../tests/process/bot_process.rs"]
mod bot_process;
mod command_line;
mod discord;
#[path = "../../tests/harness/mod.rs"]
mod harness;
mod library;
mod times;

use std::env;

use mancala::bench::Variant;
use mancala::rules::Position;

use crate::bot_process::{BotProcess, peak_memory};
use crate::times::Times;

/// The bot's default `MANCALA_MEMORY_MB`.
const MEGABYTES: &str = "160";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let seed = env::var("SEED").map_or(0, |seed| seed.parse().expect("SEED is a number"));
    let only = env::var("ONLY").unwrap_or_default();
    let mut t = BotProcess::on_file().await;
    if let Some(binary) = env::var_os("MANCALA_BINARY") {
        t.binary = binary.into();
    }
    discord::start(&mut t).await;

    let mut all = Times::default();
    for variant in Variant::all().filter(|variant| variant.to_string().contains(&only)) {
        let positions = sample_positions(variant, seed);
        let mut times = Times::default();
        discord::measure(&t, variant, &positions, seed, &mut times).await;
        command_line::measure(&t, variant, &positions, &mut times);
        library::measure(variant, seed, &mut times);
        println!("{variant}\n{times}");
        all.extend(times);
    }
    println!("All together\n{all}");
    println!("The bot's peak memory: {}", peak_memory(t.process().id()).unwrap_or_default());
}

/// An opening and a middle game, with up to 90% and 60% of the stones in play.
fn sample_positions(variant: Variant, seed: u64) -> [Position; 2] {
    [9, 6].map(|tenths| {
        let stones = (u32::from(variant.stones()) * tenths / 10) as u8;
        (1000 * seed..).find_map(|seed| variant.random_position(stones, seed)).unwrap()
    })
}
