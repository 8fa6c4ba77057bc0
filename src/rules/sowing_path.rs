//! The path of a sowing round the board, and lookup tables of what it adds to each row.

use super::{Hollow, Position};

/// The hollows that a sowing drops stones into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SowingPath {
    /// Every hollow, as in Kalah.
    Whole,
    /// Every hollow except the store and the pit that was lifted, as in Oware.
    OtherPits,
}

/// What one handful of stones adds to each row, and where its last stone falls.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub mover: u64,
    pub opponent: u64,
    pub last: Hollow,
}

const HANDFULS: usize = Position::MAX_STONES as usize + 1;

/// The spread of every handful, indexed by the hollow that it is lifted from and then by its stones.
/// With such a table, any sowing is two additions.
pub(super) type Spreads = [[Spread; HANDFULS]; Hollow::LAP];

impl SowingPath {
    /// The hollow that follows `at`, for a handful that was lifted at `from`.
    pub const fn after(self, at: Hollow, from: Hollow) -> Hollow {
        let next = Hollow::at(at.index() + 1);
        let is_other_pit = !matches!(next, Hollow::Store) && next.index() != from.index();
        match self {
            Self::OtherPits if !is_other_pit => self.after(next, from),
            Self::OtherPits | Self::Whole => next,
        }
    }

    pub const fn spreads(self) -> Spreads {
        let nothing = Spread { mover: 0, opponent: 0, last: Hollow::Store };
        let mut table = [[nothing; HANDFULS]; Hollow::LAP];
        let mut index = 0;
        while index < Hollow::LAP {
            let from = Hollow::at(index);
            let mut spread = Spread { last: from, ..nothing };
            let mut stones = 1;
            while stones < HANDFULS {
                spread.last = self.after(spread.last, from);
                match spread.last {
                    Hollow::Theirs(pit) => spread.opponent += 1 << (8 * pit.index()),
                    own => spread.mover += 1 << (8 * own.index()),
                }
                table[index][stones] = spread;
                stones += 1;
            }
            index += 1;
        }
        table
    }
}
