//! Perfect in live play: `cargo bench --bench perfect`.

mod arena;

use std::time::Instant;

use arena::Player::{Computer, Greedy, Random};
use arena::{Arena, Played, score};
use mancala::engine::Level::{Classic, Perfect, Sharp};
use mancala::rules::Rules::{EmptyCapture, Standard};

fn main() {
    let started = Instant::now();
    let engine = &arena::engine();
    engine.build_endgames(Standard);
    engine.build_endgames(EmptyCapture);
    println!("Tables ready in {:.2?}", started.elapsed());

    for (stones, games_each) in [(4, 50), (3, 10)] {
        let arena = Arena { engine, rules: Standard, stones };
        let mut games = Vec::new();
        for rival in [Random, Greedy, Computer(Classic), Computer(Sharp)] {
            games.extend(arena.series(Computer(Perfect), rival, games_each));
        }
        report(stones, &games);
    }
}

fn report(stones: u8, games: &[Played]) {
    let mut times: Vec<_> = games.iter().flat_map(|game| game.move_times.clone()).collect();
    times.sort_unstable();
    let proved: usize = games.iter().map(|game| game.proved_moves).sum();
    let least_margin = games.iter().filter(|game| game.moved_first).map(|game| game.margin).min();
    println!("{} games of {stones} stones against random, greedy, Classic and Sharp", games.len());
    println!("  score: {:.1}%, least margin moving first: {least_margin:?}", score(games));
    println!("  proved: {proved} of {} moves", times.len());
    println!(
        "  median move: {:.2?}, slowest: {:.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
