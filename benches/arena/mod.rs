//! Seeded games between players of the public API.

use std::time::{Duration, Instant};

use mancala::engine::{self, Level};
use mancala::rules::{Pit, Position, Rules, Then};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Random,
    /// Banks the most that one sowing can, preferring an extra turn among equals.
    Greedy,
    Computer(Level),
}

impl Player {
    fn choose(self, position: Position, rules: Rules, rng: &mut StdRng) -> Option<Pit> {
        let haul = |pit| {
            let sowing = position.sow(pit, rules).ok()?;
            Some((sowing.board.mover().store(), sowing.then == Then::Again))
        };
        match self {
            Self::Random => position.moves().choose(rng),
            Self::Greedy => {
                let best = position.moves().map(haul).max()?;
                position.moves().filter(|&pit| haul(pit) == best).choose(rng)
            }
            Self::Computer(level) => engine::choose(position, rules, level, rng),
        }
    }
}

/// One game, from the side of the player under test.
pub struct Played {
    pub moved_first: bool,
    pub margin: i32,
    pub move_times: Vec<Duration>,
}

/// Plays `games` seeded games. `player` moves first in the even ones.
pub fn series(player: Player, rival: Player, rules: Rules, stones: u8, games: u64) -> Vec<Played> {
    let row = format!("{}0", format!("{stones},").repeat(6));
    let start: Position = format!("{row}/{row}").parse().expect("an even start is a position");
    (0..games).map(|seed| play(player, rival, rules, start, seed)).collect()
}

fn play(player: Player, rival: Player, rules: Rules, mut position: Position, seed: u64) -> Played {
    let mut rng = StdRng::seed_from_u64(seed);
    let moved_first = seed.is_multiple_of(2);
    let (mut to_move, mut move_times) = (moved_first, Vec::new());
    while !position.is_over() {
        let started = Instant::now();
        let pit = if to_move { player } else { rival }.choose(position, rules, &mut rng);
        if to_move {
            move_times.push(started.elapsed());
        }
        let sowing = position.sow(pit.expect("the game is not over"), rules).expect("a legal pit");
        to_move ^= sowing.then == Then::Pass;
        position = sowing.next();
    }
    let lead = i32::from(position.mover().store()) - i32::from(position.opponent().store());
    Played { moved_first, margin: if to_move { lead } else { -lead }, move_times }
}
