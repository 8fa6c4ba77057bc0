//! The steps between the ladder's rungs: `cargo bench --features bench --bench ladder`.

mod arena;

use std::time::Duration;

use arena::Player::{self, Computer, Rung};
use arena::{Arena, score};
use mancala::bench::RUNGS;
use mancala::engine::Level::{Classic, Relaxed, Sharp};
use mancala::rules::{Position, Rules};
use strum::VariantArray;

const GAMES: u64 = 400;

fn main() {
    let engine = &arena::engine();
    let starts: Vec<Position> = arena::fair_starts().collect();
    let (lowest, highest) = RUNGS.into_inner();
    let report = |player: Player, rival: Player| {
        let arena = Arena { engine, rules: Rules::Standard, stones: 4 };
        let play = |seed| arena.play(starts[seed as usize / 2], player, rival, seed);
        let games: Vec<_> = (0..GAMES).map(play).collect();
        println!("  {player:?} against {rival:?}: {:.1}%", score(&games));
    };
    println!("Score over {GAMES} games from fair starts, seats alternating, a draw counting half");
    report(Computer(Relaxed), Rung(lowest));
    report(Rung(3), Computer(Relaxed));
    report(Rung(7), Computer(Classic));
    for below in lowest..highest {
        report(Rung(below + 1), Rung(below));
    }
    report(Rung(highest), Computer(Sharp));

    let mut slowest = Duration::ZERO;
    for &rules in Rules::VARIANTS {
        for stones in 3..=6 {
            let games = Arena { engine, rules, stones }.series(Rung(highest), Rung(5), 10);
            for time in games.into_iter().flat_map(|game| game.move_times) {
                slowest = slowest.max(time);
            }
        }
    }
    println!(
        "The highest rung's slowest move, in 10 games of each size and rule set: {slowest:.0?}"
    );
}
