//! What a player asks for in a new game, and the start that is dealt from it.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::{Clock, GameRefusal};
use crate::rules::{GameKind, Position, Rulebook, Rules, Side};

/// The starts that perfect play draws, from the first mover's side, by `examples/fair_starts.rs`.
pub static FAIR_STARTS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let parse = |line: &str| line.parse().expect("each fair start is a position");
    include_str!("fair_starts.txt").lines().map(parse).collect()
});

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
    /// The even start with one or two stones moved, so that perfect play draws.
    Fair,
}

/// Whether the challenger wants a rated duel. Unusual rules or stones make a duel unrated anyway.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray
)]
#[strum(serialize_all = "lowercase")]
pub enum Stakes {
    #[default]
    Rated,
    Unrated,
}

/// Who moves first, as the player who sets the game up would say it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum FirstMover {
    #[default]
    Me,
    Opponent,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub rulebook: Rulebook,
    pub stones: Stones,
    pub deal: Deal,
    pub first: FirstMover,
    pub clock: Clock,
    pub stakes: Stakes,
    pub is_private: bool,
}

/// The kind of game that a player chose, with the options for its rules and start that they gave.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameChoices {
    pub game: GameKind,
    pub rules: Option<Rules>,
    pub stones: Option<Stones>,
    pub deal: Option<Deal>,
}

impl GameChoices {
    /// Checks that the choices fit together, and fills in defaults for the rest.
    pub fn options(self) -> Result<GameOptions, GameRefusal> {
        let Self { game, rules, stones, deal } = self;
        let is_varied = rules.is_some() || stones.is_some() || deal.is_some();
        if is_varied && game != GameKind::Kalah {
            return Err(GameRefusal::OnlyForKalah);
        }
        Ok(GameOptions {
            rulebook: game.with(rules.unwrap_or_default()),
            stones: stones.unwrap_or_default(),
            deal: deal.unwrap_or_default(),
            ..GameOptions::default()
        })
    }
}

impl GameOptions {
    /// See [`Setup::is_ranked`].
    pub fn are_ranked(self) -> bool {
        is_standard_game(self.rulebook, self.stones)
    }

    pub fn allow_fair_start(self) -> bool {
        self.rulebook == Rulebook::Kalah(Rules::Standard) && self.stones == Stones::STANDARD
    }
}

/// Everything that is fixed before a game's first move, with random choices already made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rulebook: Rulebook,
    pub stones: Stones,
    pub deal: Deal,
    /// The starting position, seen from the side that moves `first`.
    pub start: Position,
    pub first: Side,
    /// The clock and the stakes matter only between members.
    pub clock: Clock,
    pub stakes: Stakes,
}

impl Setup {
    pub fn deal(options: GameOptions, rng: &mut impl Rng) -> Result<Self, GameRefusal> {
        let GameOptions { rulebook, stones, deal, first, clock, stakes, .. } = options;
        let start = match deal {
            Deal::Even => Position::even_start(stones.get()),
            Deal::Random => Position::random_start(stones.get(), rng),
            Deal::Fair if options.allow_fair_start() => {
                FAIR_STARTS[rng.random_range(0..FAIR_STARTS.len())]
            }
            Deal::Fair => return Err(GameRefusal::NoFairStart),
        };
        let first = match first {
            FirstMover::Me => Side::Blue,
            FirstMover::Opponent => Side::Red,
            FirstMover::Random => Side::BOTH[rng.random_range(0..2)],
        };
        Ok(Self { rulebook, stones, deal, start, first, clock, stakes })
    }

    /// Whether the game has the standard rules, number of stones and even start.
    pub fn is_standard(self) -> bool {
        is_standard_game(self.rulebook, self.stones) && self.deal == Deal::Even
    }

    /// Whether the game can change a ladder rung or a rating. Other rules and numbers of stones do
    /// not, because some are easy wins for the first mover.
    pub fn is_ranked(self) -> bool {
        is_standard_game(self.rulebook, self.stones)
    }

    pub fn is_ratable(self) -> bool {
        self.is_ranked() && self.stakes == Stakes::Rated
    }

    /// The same start with the other side first, so that a pair of games is fair.
    pub fn swapped(self) -> Self {
        Self { first: !self.first, ..self }
    }
}

/// The standard rules and number of stones, however the stones are dealt.
fn is_standard_game(rulebook: Rulebook, stones: Stones) -> bool {
    rulebook.rules() == Rules::Standard && stones == Stones::STANDARD
}
