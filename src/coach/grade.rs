//! How hard an extra puzzle is, which follows how its solver fares.

use std::ops::RangeInclusive;

use super::Tries;
use crate::rules::GameKind;

/// What a puzzle must be like.
pub(super) struct PuzzleCriteria {
    pub steps: RangeInclusive<usize>,
    pub stones_in_play: RangeInclusive<u8>,
}

const GRADES: usize = 8;

const KALAH_GRADES: [PuzzleCriteria; GRADES] = [
    PuzzleCriteria { steps: 1..=1, stones_in_play: 5..=8 },
    PuzzleCriteria { steps: 2..=2, stones_in_play: 6..=9 },
    PuzzleCriteria { steps: 2..=2, stones_in_play: 9..=12 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 10..=13 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 13..=16 },
    PuzzleCriteria { steps: 4..=4, stones_in_play: 14..=17 },
    PuzzleCriteria { steps: 4..=5, stones_in_play: 17..=19 },
    PuzzleCriteria { steps: 5..=6, stones_in_play: 18..=20 },
];

const OWARE_GRADES: [PuzzleCriteria; GRADES] = [
    PuzzleCriteria { steps: 2..=2, stones_in_play: 12..=18 },
    PuzzleCriteria { steps: 2..=2, stones_in_play: 19..=28 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 10..=16 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 17..=22 },
    PuzzleCriteria { steps: 3..=3, stones_in_play: 23..=30 },
    PuzzleCriteria { steps: 4..=4, stones_in_play: 10..=18 },
    PuzzleCriteria { steps: 4..=4, stones_in_play: 19..=30 },
    PuzzleCriteria { steps: 5..=5, stones_in_play: 12..=30 },
];

impl PuzzleCriteria {
    /// Enough stones to look like a game, and few enough for a person to count out.
    pub fn daily(kind: GameKind) -> &'static Self {
        match kind {
            GameKind::Kalah => &Self { steps: 2..=4, stones_in_play: 10..=18 },
            GameKind::Oware => &Self { steps: 3..=3, stones_in_play: 12..=24 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const START: Self = Self(3);
    pub const HIGHEST: Self = Self(GRADES as u8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::HIGHEST.0).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The next puzzle's grade. It rises after a solution with no miss, and falls after two misses,
    /// or after one if the solver then gave up.
    pub fn after(self, tries: &Tries, is_solved: bool) -> Self {
        let number = match (tries.misses(), is_solved) {
            (0, true) => self.0 + 1,
            (0, false) | (1, true) => self.0,
            _ => self.0 - 1,
        };
        Self::new(number).unwrap_or(self)
    }

    pub(super) fn criteria(self, kind: GameKind) -> &'static PuzzleCriteria {
        let grades = match kind {
            GameKind::Kalah => &KALAH_GRADES,
            GameKind::Oware => &OWARE_GRADES,
        };
        &grades[usize::from(self.0 - 1)]
    }
}
