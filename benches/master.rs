//! How often the top level finds a best pit where a proof is hard:
//! `cargo bench --features bench --bench master`. The referee is the solver, with 3 GB of memory.

mod arena;

use std::ops::RangeInclusive;
use std::thread;
use std::time::{Duration, Instant};

use mancala::bench::Variant;
use mancala::engine::{Engine, Level};
use mancala::rules::Rules::Standard;
use mancala::rules::{Position, Then};

const POSITIONS: usize = 200;
const STONES_IN_PLAY: RangeInclusive<u8> = 49..=54;
/// The time that the bot gives Master for the first sowing of a turn.
const SOWING_TIME: Duration = Duration::from_secs(1);

fn main() {
    let engine = arena::engine();
    engine.build_endgames(Standard);
    let cores = thread::available_parallelism().expect("the number of cores is known");
    let referee = Engine::new(3000, Standard).with_threads(cores);
    referee.build_endgames(Standard);
    let value =
        |position| referee.value(position, Standard, &mut |_| true).expect("it never stops");

    let mut best_pits = 0;
    let mut changed_results = 0;
    for (seed, position) in (0..).zip(positions().take(POSITIONS)) {
        let started = Instant::now();
        let in_time = &mut |_| started.elapsed() < SOWING_TIME;
        let pit = engine.choose(position, Standard, Level::Perfect, seed, in_time).expect("a pit");
        let sowing = position.sow(pit, Standard).expect("a legal pit");
        let next = value(sowing.next());
        let after = if sowing.then == Then::Pass { -next } else { next };
        let before = value(position);
        if after < before {
            println!("{position} is worth {before}, and {pit} only {after}");
        }
        best_pits += usize::from(after == before);
        changed_results += usize::from(after.signum() != before.signum());
        eprint!("\r{} positions", seed + 1);
    }
    println!(
        "\nOf {POSITIONS} positions, a best pit in {best_pits}, and another result in {changed_results}"
    );
}

/// Positions of random 5-stone games from random starts.
fn positions() -> impl Iterator<Item = Position> {
    let games = (0..).zip(STONES_IN_PLAY.cycle());
    let sample = |(seed, stones)| Variant::Kalah(Standard, 5).random_position(stones, seed);
    games.filter_map(sample).filter(|position| STONES_IN_PLAY.contains(&position.in_play()))
}
