//! How soon `analyse` answers: `cargo bench --features bench --bench analysis`.
//!
//! `POSITIONS=file` saves the Avalanche middle games, so that `mancala solve` can be timed on them.

mod arena;

use std::ops::RangeInclusive;

use mancala::bench;
use mancala::engine::Engine;
use mancala::rules::Rules::{Avalanche, Standard};
use mancala::rules::{Position, Rules};
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

const MIDDLE_GAME_STONES: RangeInclusive<u8> = 28..=38;

fn main() {
    let engine = &arena::engine();
    engine.build_endgames(Standard);
    engine.build_endgames(Avalanche);

    let start = bench::analyse(engine, arena::even_start(4), Avalanche);
    println!(
        "The Avalanche start: a winning turn {:.2?}, all pits {:.2?}",
        start.winning_turn, start.proof
    );
    time(engine, Standard, &middle_games(Standard, 100));
    let avalanche_games = middle_games(Avalanche, 20);
    time(engine, Avalanche, &avalanche_games);
    if let Some(path) = std::env::var_os("POSITIONS") {
        let lines: String =
            avalanche_games.iter().map(|position| format!("{position}\n")).collect();
        std::fs::write(path, lines).expect("the file can be written");
    }
}

fn time(engine: &Engine, rules: Rules, positions: &[Position]) {
    let proof = |&position| bench::analyse(engine, position, rules).proof;
    let mut times: Vec<_> = positions.iter().filter_map(proof).collect();
    times.sort_unstable();
    println!(
        "{} {rules} middle games: {} with all pits proved, median {:.1?}, slowest {:.1?}",
        positions.len(),
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

fn middle_games(rules: Rules, count: usize) -> Vec<Position> {
    (0..).filter_map(|seed| middle_game(rules, seed)).take(count).collect()
}

/// A position after random play from the 4-stone start, or `None` if the game ended first.
fn middle_game(rules: Rules, seed: u64) -> Option<Position> {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let stones = rng.random_range(MIDDLE_GAME_STONES);
    let mut position = arena::even_start(4);
    while position.in_play() > stones {
        let pit = position.moves().choose(rng)?;
        position = position.sow(pit, rules).ok()?.next();
    }
    (!position.is_over()).then_some(position)
}
