//! Prints the fair starts, for `src/game/fair_starts.txt`. With the argument `avalanche`, it prints
//! those for `src/game/fair_avalanche_starts.txt`.
//!
//! A fair start is the 4-stone start with a few stones moved. The search takes about 3 GB of memory.

use std::collections::BTreeSet;
use std::error::Error;

use mancala::engine::Engine;
use mancala::rules::Rules::{Avalanche, Standard};
use mancala::rules::{Position, Then};
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::SliceRandom;

/// The first mover's pits and store, then the other player's.
type Counts = [u8; 14];

const EVEN: Counts = [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];
const MAJORITY: u8 = 25;
const AVALANCHE_STARTS: usize = 120;
/// Few Avalanche boards are drawn, so a start may be worth this much to either side.
const MAX_AVALANCHE_VALUE: i8 = 2;
/// A board that looks further than this from a draw is not worth solving.
const MAX_AVALANCHE_ESTIMATE: i8 = 4;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        None => standard(),
        Some("avalanche") => avalanche(),
        Some(_) => Err("the only argument is avalanche".into()),
    }
}

/// Prints every board that is one or two moved stones away, and that perfect play draws.
fn standard() -> Result<(), Box<dyn Error>> {
    let engine = Engine::new(3000, Standard).without_book();
    engine.build_endgames(Standard);
    for board in boards_within(2)? {
        if engine.value(board, Standard, &mut |_| true)? == 0 {
            println!("{board}");
        }
    }
    Ok(())
}

/// Prints a sample of the boards that are up to three moved stones away, that are nearly drawn, and
/// that no first turn decides.
fn avalanche() -> Result<(), Box<dyn Error>> {
    let engine = Engine::new(1000, Avalanche);
    engine.build_endgames(Avalanche);
    let mut boards = boards_within(3)?;
    boards.retain(|&board| !can_bank_majority(board));
    boards.shuffle(&mut ChaCha12Rng::seed_from_u64(0));

    let is_fair = |&board: &Position| {
        let estimate = engine.judge(board, Avalanche, &mut |_| false).score;
        let value = || engine.value(board, Avalanche, &mut |_| true);
        estimate.value().abs() <= MAX_AVALANCHE_ESTIMATE
            && value().is_ok_and(|value| value.abs() <= MAX_AVALANCHE_VALUE)
    };
    for board in boards.into_iter().filter(is_fair).take(AVALANCHE_STARTS) {
        println!("{board}");
    }
    Ok(())
}

/// Whether the mover can bank more than half of the stones in this turn of Avalanche.
fn can_bank_majority(board: Position) -> bool {
    let mut sowings = board.moves().filter_map(|pit| board.sow(pit, Avalanche).ok());
    sowings.any(|sowing| {
        let goes_on = sowing.then == Then::Again;
        sowing.board.mover().store() >= MAJORITY || (goes_on && can_bank_majority(sowing.board))
    })
}

/// Every other board that comes of moving up to this many `stones` of the even start.
fn boards_within(stones: u8) -> Result<Vec<Position>, Box<dyn Error>> {
    let mut boards = BTreeSet::from([EVEN]);
    for _ in 0..stones {
        boards = boards.into_iter().flat_map(one_stone_moved).collect();
    }
    boards.remove(&EVEN);
    boards.iter().map(position).collect()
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
