//! Times the making of puzzles by calling the library, since the bot makes only one a day.

use mancala::bench::Variant;
use mancala::engine::Engine;
use mancala::rules::Rules::Standard;

use crate::MEGABYTES;
use crate::times::Times;

const DAYS: u32 = 60;
const EXTRA_PUZZLES: u64 = 20;
/// A day in December 2026, counted from the Unix epoch.
const FIRST_DAY: u32 = 20_800;

pub fn measure(variant: Variant, seed: u64, times: &mut Times) {
    let has_puzzles = matches!(variant, Variant::Kalah(Standard, 4) | Variant::Oware);
    if !has_puzzles {
        return;
    }
    let engine = &Engine::new(MEGABYTES.parse().unwrap(), Standard);
    engine.build_endgames(Standard);
    for day in (FIRST_DAY + DAYS * seed as u32..).take(DAYS as usize) {
        times.measure("library: daily puzzle", || variant.daily_puzzle(engine, day));
    }
    for seed in EXTRA_PUZZLES * seed..EXTRA_PUZZLES * (seed + 1) {
        times.measure("library: hardest puzzle", || variant.hardest_puzzle(engine, seed));
    }
}
