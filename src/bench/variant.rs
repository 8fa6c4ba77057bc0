//! Every game, rule set and size that can be played, with sample positions and puzzles.

use std::fmt;

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use strum::VariantArray;

use crate::coach::{self, Day, Grade};
use crate::engine::Engine;
use crate::game::Stones;
use crate::rules::oware::OwareState;
use crate::rules::{GameKind, Position, Rules, State};

/// A game with its rules and size.
#[derive(Clone, Copy)]
pub enum Variant {
    /// Kalah under these rules, with this many stones in each pit.
    Kalah(Rules, u8),
    /// Oware, which has one set of rules and one size.
    Oware,
}

impl Variant {
    /// Kalah under each rule set and at each size, and then Oware.
    pub fn all() -> impl Iterator<Item = Self> {
        let sizes = |&rules| Stones::RANGE.map(move |stones| Self::Kalah(rules, stones));
        Rules::VARIANTS.iter().flat_map(sizes).chain([Self::Oware])
    }

    /// The first position of a random game with at most `stones` in play, unless the game ends
    /// before that. Kalah's game has a random start.
    pub fn random_position(self, stones: u8, seed: u64) -> Option<Position> {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let mut state = match self {
            Self::Kalah(rules, size) => State::Kalah(Position::random_start(size, rng), rules),
            Self::Oware => State::Oware(OwareState::start()),
        };
        while state.position().in_play() > stones {
            (_, state) = state.sowings().choose(rng)?;
        }
        state.moves().next().map(|_| state.position())
    }

    /// How many stones the game has in all.
    pub fn stones(self) -> u8 {
        match self {
            Self::Kalah(_, size) => 12 * size,
            Self::Oware => OwareState::start().position.in_play(),
        }
    }

    /// Makes the game's puzzle for this many days since the Unix epoch.
    pub fn daily_puzzle(self, engine: &Engine, day: u32) {
        std::hint::black_box(coach::puzzle_for(engine, self.kind(), Day(day)));
    }

    /// Makes one of the game's extra puzzles, of the highest grade.
    pub fn hardest_puzzle(self, engine: &Engine, seed: u64) {
        std::hint::black_box(coach::puzzle_of_grade(engine, self.kind(), Grade::HIGHEST, seed));
    }

    fn kind(self) -> GameKind {
        match self {
            Self::Kalah(..) => GameKind::Kalah,
            Self::Oware => GameKind::Oware,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kalah(rules, stones) => write!(out, "{rules} {stones}"),
            Self::Oware => write!(out, "oware"),
        }
    }
}
