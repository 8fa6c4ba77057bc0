//! Drawing what `Watch` shows, on one core: `cargo bench --features bench --bench watch`.

mod arena;

use std::time::Instant;

use arena::Player::Computer;
use arena::{Arena, even_start};
use mancala::bench::Game;
use mancala::engine::Engine;
use mancala::engine::Level::{Classic, Relaxed};
use mancala::rules::Rules::{Avalanche, Standard};

const GAMES: u64 = 20;

fn main() {
    let engine = &Engine::new(16, Standard);
    for (rules, stones) in [(Standard, 4), (Standard, 6), (Avalanche, 4), (Avalanche, 6)] {
        let arena = Arena { engine, rules, stones };
        let mut times = Vec::new();
        let mut sizes = Vec::new();
        for played in arena.series(Computer(Relaxed), Computer(Classic), GAMES) {
            let game = Game::new(even_start(stones), rules, &played.pits).expect("a legal game");
            for moves in 1..=played.pits.len() {
                let started = Instant::now();
                if let Some(gif) = game.watch(moves) {
                    times.push(started.elapsed());
                    sizes.push(gif.len() / 1000);
                }
            }
        }
        times.sort_unstable();
        sizes.sort_unstable();
        let middle = times.len() / 2;
        let last = times.len() - 1;
        println!("{rules} with {stones} stones, {} turns", times.len());
        println!("  median: {:.0?}, {} kB", times[middle], sizes[middle]);
        println!("  most: {:.0?}, {} kB", times[last], sizes[last]);
    }
}
