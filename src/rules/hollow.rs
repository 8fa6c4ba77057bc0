//! The hollows, which are the pits and the store that a stone can fall into.

use super::UnknownName;

/// One of a player's six pits, in sowing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
pub enum Pit {
    /// The pit furthest from the store.
    A,
    /// Five hollows from the store.
    B,
    /// Four hollows from the store.
    C,
    /// Three hollows from the store.
    D,
    /// Two hollows from the store.
    E,
    /// The pit next to the store.
    F,
}

impl Pit {
    /// Every pit, in sowing order.
    pub const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    /// The other player's pit across the board: A faces F.
    pub const fn facing(self) -> Self {
        Self::ALL[5 - self.index()]
    }

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// Reads a run of letters, such as `CFA`.
    pub(crate) fn parse_line(letters: &str) -> Result<Vec<Self>, UnknownName> {
        letters.split_inclusive(|_| true).map(str::parse).collect()
    }
}

/// A pit or a store that the mover sows into. The opponent's store is never sown into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hollow {
    /// One of the mover's pits.
    Own(Pit),
    /// The mover's store.
    Store,
    /// One of the opponent's pits, by the opponent's letter.
    Theirs(Pit),
}

impl Hollow {
    /// The hollows in one lap of the board.
    pub(super) const LAP: usize = 13;

    /// The distance from the mover's A, in sowing order.
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Own(pit) => pit.index(),
            Self::Store => 6,
            Self::Theirs(pit) => 7 + pit.index(),
        }
    }

    pub(super) const fn at(index: usize) -> Self {
        match index % Self::LAP {
            own @ 0..6 => Self::Own(Pit::ALL[own]),
            6 => Self::Store,
            theirs => Self::Theirs(Pit::ALL[theirs - 7]),
        }
    }

    /// The pit across the board. Nothing faces a store.
    pub const fn facing(self) -> Option<Self> {
        match self {
            Self::Own(pit) => Some(Self::Theirs(pit.facing())),
            Self::Store => None,
            Self::Theirs(pit) => Some(Self::Own(pit.facing())),
        }
    }
}
