//! Perfect against Sharp from every fair start, in both seats: `cargo bench --bench fair`.

mod arena;

use arena::Arena;
use arena::Player::Computer;
use mancala::engine::Level::{Perfect, Sharp};
use mancala::rules::Rules::Standard;

fn main() {
    let engine = &arena::engine();
    engine.build_endgames(Standard);
    let arena = Arena { engine, rules: Standard, stones: 4 };
    let mut games = Vec::new();
    for (number, start) in (0..).zip(arena::fair_starts()) {
        for seed in [2 * number, 2 * number + 1] {
            let game = arena.play(start, Computer(Perfect), Computer(Sharp), seed);
            if game.margin < 0 {
                println!("Lost by {} from {start}, with seed {seed}", -game.margin);
            }
            games.push(game);
        }
        eprint!("\r{} games", games.len());
    }
    let count = |sign| games.iter().filter(|game| game.margin.signum() == sign).count();
    println!("\nPerfect won {}, drew {} and lost {}", count(1), count(0), count(-1));
    let moves: usize = games.iter().map(|game| game.move_times.len()).sum();
    let proved: usize = games.iter().map(|game| game.proved_moves).sum();
    println!("It proved {proved} of {moves} moves");
}
