//! What a player asks for in a new game, and the start that is dealt from it.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::{Clock, GameRefusal};
use crate::rules::{GameKind, Position, Rulebook, Rules, Side};

/// The fair starts, from the first mover's side. `examples/fair_starts.rs` finds them.
static STANDARD_FAIR_STARTS: LazyLock<Vec<Position>> =
    LazyLock::new(|| parse_starts(include_str!("fair_starts.txt")));
static AVALANCHE_FAIR_STARTS: LazyLock<Vec<Position>> =
    LazyLock::new(|| parse_starts(include_str!("fair_avalanche_starts.txt")));

fn parse_starts(lines: &str) -> Vec<Position> {
    lines.lines().map(|line| line.parse().expect("each fair start is a position")).collect()
}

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
    /// The even start with some stones moved, so that perfect play draws or, in Avalanche, ends
    /// within 2 stones of a draw.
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
    /// The default options for this kind of game.
    pub fn standard(kind: GameKind) -> Self {
        Self { rulebook: kind.standard(), ..Self::default() }
    }

    /// See [`Setup::is_ranked`].
    pub fn are_ranked(self) -> bool {
        is_standard_game(self.rulebook, self.stones)
    }

    /// See [`Setup::is_solved`].
    pub fn are_solved(self) -> bool {
        is_solved(self.rulebook, self.stones, self.deal)
    }

    pub fn allow_fair_start(self) -> bool {
        !self.fair_starts().is_empty()
    }

    /// The start to suggest. From Avalanche's even start, the first mover wins in one turn.
    pub fn suggested_deal(self) -> Deal {
        let is_avalanche = self.rulebook == Rulebook::Kalah(Rules::Avalanche);
        if is_avalanche && self.allow_fair_start() { Deal::Fair } else { Deal::Even }
    }

    pub(super) fn fair_starts(self) -> &'static [Position] {
        match (self.rulebook, self.stones) {
            (Rulebook::Kalah(Rules::Standard), Stones::STANDARD) => &STANDARD_FAIR_STARTS,
            (Rulebook::Kalah(Rules::Avalanche), Stones::STANDARD) => &AVALANCHE_FAIR_STARTS,
            _ => &[],
        }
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
                let starts = options.fair_starts();
                starts[rng.random_range(0..starts.len())]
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

    /// Whether the top level proves every move from the first, and so is called Perfect.
    pub fn is_solved(self) -> bool {
        is_solved(self.rulebook, self.stones, self.deal)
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

/// Three stones are few enough to prove at once. With four, the book has the first moves.
fn is_solved(rulebook: Rulebook, stones: Stones, deal: Deal) -> bool {
    match (rulebook, stones.get()) {
        (Rulebook::Kalah(Rules::Standard), 3) => true,
        (Rulebook::Kalah(Rules::Standard), 4) => deal != Deal::Random,
        _ => false,
    }
}
