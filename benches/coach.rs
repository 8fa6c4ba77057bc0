//! Reviews, hints, puzzles and replays on one core: `cargo bench --features bench --bench coach`.
//!
//! `GAMES=20` makes it short. `REPLAY=file.gif` keeps the first game's replay.

mod arena;

use std::time::{Duration, Instant};

use arena::Player::{Computer, Random, Rung};
use arena::{Arena, even_start};
use mancala::bench::{self, Game};
use mancala::engine::Engine;
use mancala::engine::Level::{Classic, Relaxed};
use mancala::rules::Rules::{self, Standard};
use strum::VariantArray;

/// A hint and a review's step are timed once in this many moves.
const SAMPLE_EVERY: usize = 7;

fn main() {
    let engine = &arena::engine();
    engine.build_endgames(Standard);
    let games = std::env::var("GAMES").map_or(200, |count| count.parse().expect("a number"));
    reviews(engine, games);

    let days = (20_800..21_165).map(|day| timed(|| bench::daily_puzzle(engine, day)).1);
    println!("365 daily puzzles: {}", median_and_slowest(days.collect()));
    let hardest = (0..100).map(|seed| timed(|| bench::hardest_puzzle(engine, seed)).1);
    println!("100 extra puzzles of the highest grade: {}", median_and_slowest(hardest.collect()));

    println!("The replay of the longest of 2,000 random 6-stone games");
    for &rules in Rules::VARIANTS {
        let games = Arena { engine, rules, stones: 6 }.series(Random, Random, 2000);
        let pits = games.into_iter().map(|game| game.pits).max_by_key(Vec::len).unwrap_or_default();
        let game = Game::new(even_start(6), rules, &pits).expect("a legal game");
        let (gif, time) = timed(|| game.replay());
        println!("  {rules}, {} moves: {} kB in {time:.1?}", pits.len(), gif.len() / 1000);
    }
}

fn reviews(engine: &Engine, count: u64) {
    let arena = Arena { engine, rules: Standard, stones: 4 };
    let pairs = [(Computer(Relaxed), Computer(Classic)), (Rung(5), Rung(6))];
    let mut review_times = Vec::new();
    let mut step_times = Vec::new();
    let mut hint_times = Vec::new();
    let mut replay_times = Vec::new();
    let mut mistakes = Vec::new();
    let mut concrete_hints = Vec::new();
    let mut proved_steps = Vec::new();
    let mut proved_moves = Vec::new();
    let mut sizes = Vec::new();
    for seed in 0..count {
        let (player, rival) = pairs[seed as usize / 2 % 2];
        let pits = arena.play(even_start(4), player, rival, seed).pits;
        let game = Game::new(even_start(4), Standard, &pits).expect("a legal game");
        let sampled = (seed as usize % SAMPLE_EVERY..pits.len()).step_by(SAMPLE_EVERY);
        // Time hints first, as in real play, so that no review has warmed the tables for them.
        for index in sampled.clone() {
            concrete_hints
                .push(record_time(&mut hint_times, || game.hint_is_concrete(engine, index)));
        }
        let review = record_time(&mut review_times, || game.review(engine));
        proved_moves.push(100 * review.proved_moves() / pits.len());
        for index in sampled {
            proved_steps.push(record_time(&mut step_times, || review.step(engine, index)));
        }
        mistakes.extend(review.causes_named());

        let gif = record_time(&mut replay_times, || game.replay());
        sizes.push(gif.len() / 1000);
        if seed == 0
            && let Some(path) = std::env::var_os("REPLAY")
        {
            std::fs::write(path, gif).expect("the file can be written");
        }
    }
    proved_moves.sort_unstable();
    sizes.sort_unstable();
    let middle = sizes.len() / 2;
    println!("{count} standard games");
    println!(
        "  reviews: {}; moves proved, median: {}%, least: {}%",
        median_and_slowest(review_times),
        proved_moves[middle],
        proved_moves[0]
    );
    println!(
        "  steps: {}; all values proved: {}",
        median_and_slowest(step_times),
        percentage(&proved_steps)
    );
    println!(
        "  hints: {}; naming a cause: {}",
        median_and_slowest(hint_times),
        percentage(&concrete_hints)
    );
    println!(
        "  replays: {}; median {} kB, largest {} kB",
        median_and_slowest(replay_times),
        sizes[middle],
        sizes[sizes.len() - 1]
    );
    println!("  examined mistakes that name a cause: {}", percentage(&mistakes));
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    let outcome = work();
    (outcome, started.elapsed())
}

/// Does `work`, and adds how long it took to `times`.
fn record_time<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let (outcome, time) = timed(work);
    times.push(time);
    outcome
}

fn median_and_slowest(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    format!("median {:.1?}, slowest {:.1?}", times[times.len() / 2], times[times.len() - 1])
}

fn percentage(cases: &[bool]) -> String {
    let count = cases.iter().filter(|&&holds| holds).count();
    format!("{count} of {}, {:.1}%", cases.len(), 100.0 * count as f64 / cases.len() as f64)
}
