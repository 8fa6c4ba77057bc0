//! Who plays a game: a member, a level of the computer, or a rung of the ladder.

use std::str::FromStr;

use strum::VariantArray;

use crate::chat::{Member, UserId};
use crate::engine::{Level, Rung};
use crate::rules::UnknownName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Member(Member),
    Computer(Computer),
    /// The seat of an open challenge, or of someone who has deleted their data.
    Vacant,
}

impl Player {
    pub fn member(&self) -> Option<&Member> {
        match self {
            Self::Member(member) => Some(member),
            _ => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.member().map(|member| member.id)
    }

    pub fn computer(&self) -> Option<Computer> {
        match self {
            Self::Computer(computer) => Some(*computer),
            _ => None,
        }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Computer(Computer::Level(level))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Computer {
    Level(Level),
    Ladder(Rung),
}

/// A level or the ladder: the value of the `level` option, and the key of a record's tallies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    Level(Level),
    Ladder,
}

impl Computer {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Level(level) => Difficulty::Level(level),
            Self::Ladder(_) => Difficulty::Ladder,
        }
    }

    /// Whether the computer moves in well under a millisecond, and so needs no search thread.
    pub fn is_quick(self) -> bool {
        match self {
            Self::Level(level) => level <= Level::Classic,
            Self::Ladder(rung) => rung.is_quick(),
        }
    }

    pub fn rung(self) -> Option<Rung> {
        match self {
            Self::Level(_) => None,
            Self::Ladder(rung) => Some(rung),
        }
    }
}

impl Difficulty {
    pub const NEWCOMER_DEFAULT: Self = Self::Level(Level::Relaxed);

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::Ladder => None,
        }
    }
}

impl VariantArray for Difficulty {
    const VARIANTS: &[Self] = &[
        Self::Level(Level::Relaxed),
        Self::Level(Level::Classic),
        Self::Level(Level::Sharp),
        Self::Level(Level::Perfect),
        Self::Ladder,
    ];
}

impl From<Difficulty> for &'static str {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Level(level) => level.into(),
            Difficulty::Ladder => "ladder",
        }
    }
}

impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        if name == "ladder" { Ok(Self::Ladder) } else { name.parse().map(Self::Level) }
    }
}
