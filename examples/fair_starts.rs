//! Prints the fair starts, for `src/game/fair_starts.txt`.
//!
//! A fair start is a board that perfect play draws, and that differs from the standard 4-stone
//! start by one or two moved stones. The search takes about 3 GB of memory.

use std::collections::BTreeSet;
use std::error::Error;

use mancala::engine::Engine;
use mancala::rules::{Position, Rules};

/// The first mover's pits and store, then the other player's.
type Counts = [u8; 14];

const EVEN: Counts = [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];

fn main() -> Result<(), Box<dyn Error>> {
    let engine = Engine::new(3000, Rules::Standard).without_book();
    engine.build_endgames(Rules::Standard);
    let mut boards: BTreeSet<Counts> =
        one_stone_moved(EVEN).into_iter().flat_map(one_stone_moved).collect();
    boards.remove(&EVEN);

    let mut fair = 0;
    for counts in &boards {
        let board = position(counts)?;
        if engine.value(board, Rules::Standard, &mut |_| true)? == 0 {
            println!("{board}");
            fair += 1;
        }
    }
    eprintln!("{fair} of {} boards are fair", boards.len());
    Ok(())
}

/// Every board that comes of moving one stone, even back to where it was.
fn one_stone_moved(counts: Counts) -> Vec<Counts> {
    let mut boards = Vec::new();
    for from in (0..14).filter(|&from| counts[from] > 0) {
        for to in 0..14 {
            let mut moved = counts;
            moved[from] -= 1;
            moved[to] += 1;
            boards.push(moved);
        }
    }
    boards
}

fn position(counts: &Counts) -> Result<Position, Box<dyn Error>> {
    let counts = counts.map(|count| count.to_string());
    let mover = counts[..7].join(",");
    let opponent = counts[7..].join(",");
    Ok(format!("{mover}/{opponent}").parse()?)
}
