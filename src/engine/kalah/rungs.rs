//! How each rung of the ladder picks its move.
//!
//! A rung plays the best move that it finds. Lower rungs search fewer nodes, and the lowest also
//! overlook pits.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::lookahead;
use crate::rules::{Pit, Position, Rules, Then};

/// How well a rung plays.
#[derive(Clone, Copy)]
struct Skill {
    /// About how many positions the rung searches.
    nodes: u64,
    /// The chance that the rung overlooks a quiet pit, which neither captures nor gives an extra
    /// turn.
    oversight: f64,
}

/// The skill of each rung, lowest first. `benches/ladder.rs` checks that each beats the one below.
const SKILLS: [Skill; 15] = [
    Skill { nodes: 1, oversight: 0.8 },
    Skill { nodes: 1, oversight: 0.5 },
    Skill { nodes: 8, oversight: 0.4 },
    Skill { nodes: 12, oversight: 0.2 },
    Skill { nodes: 30, oversight: 0.1 },
    Skill { nodes: 60, oversight: 0.03 },
    Skill { nodes: 150, oversight: 0.0 },
    Skill { nodes: 400, oversight: 0.0 },
    Skill { nodes: 1_000, oversight: 0.0 },
    Skill { nodes: 2_300, oversight: 0.0 },
    Skill { nodes: 5_500, oversight: 0.0 },
    Skill { nodes: 13_000, oversight: 0.0 },
    Skill { nodes: 32_000, oversight: 0.0 },
    Skill { nodes: 80_000, oversight: 0.0 },
    Skill { nodes: 200_000, oversight: 0.0 },
];

/// The rungs' numbers start at 1.
pub fn rung_move(number: u8, position: Position, rules: Rules, seed: u64) -> Option<Pit> {
    let Skill { nodes, oversight } = SKILLS[usize::from(number - 1)];
    let rng = &mut StdRng::seed_from_u64(seed);
    let is_noticed = |&pit: &Pit| {
        let step = position.step(pit, rules);
        let is_quiet = step.then == Then::Pass && step.capture.is_none();
        let chance_to_overlook = if is_quiet { oversight } else { oversight * oversight };
        !rng.random_bool(chance_to_overlook)
    };
    let mut noticed: Vec<Pit> = position.moves().filter(is_noticed).collect();
    if noticed.is_empty() {
        let pits: Vec<Pit> = position.moves().collect();
        if let Some(&pit) = pits.choose(rng) {
            noticed.push(pit);
        }
    }
    let verdict = lookahead::deepening_among(&noticed, position, rules, |spent| spent < nodes);
    verdict.pits.choose(rng).copied()
}
