//! What a player asks for in a new game, and the start that is dealt from it.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use super::Clock;
use crate::rules::{Position, Rules, Side};

/// The stones that each pit starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stones(u8);

impl Stones {
    pub const RANGE: RangeInclusive<u8> = 3..=6;
    pub const STANDARD: Self = Self(4);

    pub fn new(count: u8) -> Option<Self> {
        Self::RANGE.contains(&count).then_some(Self(count))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl Default for Stones {
    fn default() -> Self {
        Self::STANDARD
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Deal {
    #[default]
    Even,
    Random,
}

/// Who moves first, as the player who sets the game up would say it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum First {
    #[default]
    Me,
    Opponent,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub rules: Rules,
    pub stones: Stones,
    pub deal: Deal,
    pub first: First,
    pub clock: Clock,
}

/// A game before its first move, with nothing left to chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub stones: Stones,
    pub deal: Deal,
    /// Seen from `first`.
    pub start: Position,
    pub first: Side,
    /// Only duels heed it.
    pub clock: Clock,
}

impl Setup {
    pub fn deal(options: Options, rng: &mut impl Rng) -> Self {
        let Options { rules, stones, deal, first, clock } = options;
        let start = match deal {
            Deal::Even => Position::even_start(stones.get()),
            Deal::Random => Position::random_start(stones.get(), rng),
        };
        let first = match first {
            First::Me => Side::Blue,
            First::Opponent => Side::Red,
            First::Random => Side::BOTH[rng.random_range(0..2)],
        };
        Self { rules, stones, deal, start, first, clock }
    }

    /// The game that "Mancala" means when nothing else is said.
    pub fn is_standard(self) -> bool {
        (self.rules, self.stones, self.deal) == (Rules::Standard, Stones::STANDARD, Deal::Even)
    }

    /// The same start with the other side first, so that a pair of games is fair.
    pub fn swapped(self) -> Self {
        Self { first: !self.first, ..self }
    }
}
