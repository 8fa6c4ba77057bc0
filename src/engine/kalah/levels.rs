//! How each level and each rung picks its move. A rung plays the best move that it finds: lower
//! rungs search fewer nodes, and the lowest also overlook pits.

use rand::rngs::ChaCha12Rng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Engine, lookahead};
use crate::engine::{Level, Watcher};
use crate::rules::{Pit, Position, Rules, Then};

/// The chance that Relaxed sows at random, when no pit is obvious.
const RELAXED_RANDOM_CHANCE: f64 = 0.5;
/// In Avalanche, the chance that Classic plays a move as Relaxed would.
const CLASSIC_AVALANCHE_LAPSE_CHANCE: f64 = 0.65;
const CLASSIC_DEPTH: u8 = 4;
const SHARP_NODES: u64 = 200_000;

impl Engine {
    /// The pit that `level` sows, or `None` if the game is over. `seed` decides random choices.
    ///
    /// Only Perfect uses `watcher`. The other levels play the same on any machine.
    pub fn choose(
        &self,
        position: Position,
        rules: Rules,
        level: Level,
        seed: u64,
        watcher: &mut Watcher<'_>,
    ) -> Option<Pit> {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let candidates = match level {
            Level::Relaxed => relaxed(position, rules, rng),
            // Weaken Classic, because looking ahead wins Avalanche outright on the first turn.
            Level::Classic
                if rules == Rules::Avalanche && rng.random_bool(CLASSIC_AVALANCHE_LAPSE_CHANCE) =>
            {
                relaxed(position, rules, rng)
            }
            Level::Classic => lookahead::at_depth(position, rules, CLASSIC_DEPTH).pits,
            Level::Sharp => lookahead::estimate(position, rules, SHARP_NODES).pits,
            Level::Perfect => self.judge_with_seed(position, rules, seed, watcher).pits,
        };
        candidates.choose(rng).copied()
    }
}

fn relaxed(position: Position, rules: Rules, rng: &mut impl Rng) -> Vec<Pit> {
    let is_obvious = |&pit: &Pit| {
        let step = position.step(pit, rules);
        step.then == Then::Again || step.capture.is_some()
    };
    let obvious: Vec<Pit> = position.moves().filter(is_obvious).collect();
    if !obvious.is_empty() {
        obvious
    } else if rng.random_bool(RELAXED_RANDOM_CHANCE) {
        position.moves().collect()
    } else {
        lookahead::at_depth(position, rules, 2).pits
    }
}

/// How well a rung plays.
#[derive(Clone, Copy)]
struct Skill {
    /// About how many positions the rung searches.
    nodes: u64,
    /// The chance that the rung overlooks a pit that neither captures nor gives an extra turn.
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
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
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
