//! Reviews and puzzles on one core: `cargo bench --features bench --bench coach`.

mod arena;

use std::time::Instant;

use arena::Arena;
use arena::Player::Computer;
use mancala::bench;
use mancala::engine::Level::{Classic, Relaxed};
use mancala::rules::Rules::Standard;

fn main() {
    let engine = &arena::engine();
    engine.build_endgames(Standard);

    let games = Arena { engine, rules: Standard, stones: 4 }.series(
        Computer(Relaxed),
        Computer(Classic),
        12,
    );
    let (mut times, mut shares) = (Vec::new(), Vec::new());
    for game in &games {
        let started = Instant::now();
        shares
            .push(100 * bench::review(engine, &game.pits).expect("a legal game") / game.pits.len());
        times.push(started.elapsed());
    }
    times.sort_unstable();
    shares.sort_unstable();
    println!("Reviews of {} games between Relaxed and Classic", games.len());
    println!("  median: {:.1?}, slowest: {:.1?}", times[times.len() / 2], times[times.len() - 1]);
    println!("  moves proved, median: {}%, least: {}%", shares[shares.len() / 2], shares[0]);

    let time = |day| {
        let started = Instant::now();
        bench::puzzle(engine, day);
        started.elapsed()
    };
    println!(
        "Slowest of 365 puzzles: {:.1?}",
        (20_800..21_165).map(time).max().unwrap_or_default()
    );
}
