//! The computer's strengths: its levels, and the ladder's 15 rungs from below Relaxed to Sharp.

use std::ops::RangeInclusive;

use super::{kalah, oware};
use crate::rules::{Pit, State, UnknownName};

/// The computer's strength. Its name, as `Display` and `FromStr` use it, is in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[non_exhaustive]
pub enum Level {
    /// Takes obvious extra turns and captures, and otherwise often plays at random.
    Relaxed,
    /// Looks several sowings ahead.
    #[default]
    Classic,
    /// Searches deep.
    Sharp,
    /// Plays a move that is proved best, or its best estimate when no proof fits in its time.
    //
    // Players see this level as Master wherever it is not proved from the first move.
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

impl Rung {
    pub const NUMBERS: RangeInclusive<u8> = 1..=15;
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

    /// Whether the rung moves in well under a millisecond, as Classic does.
    pub fn is_quick(self) -> bool {
        self.0 <= 9
    }

    /// The pit that this rung sows, or `None` if the game is over.
    ///
    /// A rung has no time limit, so it plays the same on any machine.
    pub fn choose(self, state: &State, seed: u64) -> Option<Pit> {
        match state {
            &State::Kalah(position, rules) => kalah::rung_move(self.0, position, rules, seed),
            State::Oware(state) => oware::rung_move(self.0, state, seed),
        }
    }
}
