//! Opponents in small steps, from below Relaxed to about Sharp.
//!
//! A rung plays the best that it sees. A lower one sees less far, and the lowest also overlook pits.

use std::ops::RangeInclusive;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::kalah;
use crate::rules::{Pit, Position, Rules, Then};

/// How much a rung sees.
#[derive(Clone, Copy)]
struct Sight {
    /// About how many positions it looks at.
    nodes: u64,
    /// The chance that it overlooks a quiet pit, which neither captures nor moves again.
    oversight: f64,
}

/// The sight of each rung, lowest first. `benches/ladder.rs` checks the steps between them.
const SIGHT: [Sight; 15] = [
    Sight { nodes: 1, oversight: 0.8 },
    Sight { nodes: 1, oversight: 0.5 },
    Sight { nodes: 8, oversight: 0.4 },
    Sight { nodes: 12, oversight: 0.2 },
    Sight { nodes: 30, oversight: 0.1 },
    Sight { nodes: 60, oversight: 0.03 },
    Sight { nodes: 150, oversight: 0.0 },
    Sight { nodes: 400, oversight: 0.0 },
    Sight { nodes: 1_000, oversight: 0.0 },
    Sight { nodes: 2_300, oversight: 0.0 },
    Sight { nodes: 5_500, oversight: 0.0 },
    Sight { nodes: 13_000, oversight: 0.0 },
    Sight { nodes: 32_000, oversight: 0.0 },
    Sight { nodes: 80_000, oversight: 0.0 },
    Sight { nodes: 200_000, oversight: 0.0 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    pub const NUMBERS: RangeInclusive<u8> = 1..=SIGHT.len() as u8;
    pub const START: Self = Self(3);

    pub fn new(number: u8) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn above(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn below(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    /// Whether it moves in well under a millisecond, as Classic does.
    pub fn is_quick(self) -> bool {
        self.sight().nodes <= 1_000
    }

    /// The pit that this rung sows, or `None` if the game is over.
    ///
    /// It reads no clock, so it plays the same on any host.
    pub fn choose(self, position: Position, rules: Rules, seed: u64) -> Option<Pit> {
        let Sight { nodes, oversight } = self.sight();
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
        let verdict = kalah::deepening_among(&noticed, position, rules, |spent| spent < nodes);
        verdict.pits.choose(rng).copied()
    }

    fn sight(self) -> Sight {
        SIGHT[usize::from(self.0 - 1)]
    }
}
