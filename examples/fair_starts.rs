//! Prints the fair starts, for `src/game/fair_starts.txt`.
//!
//! They are the boards that perfect play draws, among those that differ from the standard 4-stone
//! start by one or two moved stones. It takes about 3 GB of memory.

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
    let mut boards: BTreeSet<Counts> = one_stone_moved(EVEN).flat_map(one_stone_moved).collect();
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

fn one_stone_moved(counts: Counts) -> impl Iterator<Item = Counts> {
    let moved = move |from: usize, to: usize| {
        let mut counts = counts;
        counts[from] = counts[from].checked_sub(1)?;
        counts[to] += 1;
        Some(counts)
    };
    (0..14).flat_map(move |from| (0..14).filter_map(move |to| moved(from, to)))
}

fn position(counts: &Counts) -> Result<Position, Box<dyn Error>> {
    let counts = counts.map(|count| count.to_string());
    Ok(format!("{}/{}", counts[..7].join(","), counts[7..].join(",")).parse()?)
}
