//! What a move did, step by step.

use std::iter;

use super::{Hollow, Pit, Position};

/// Everything that one move did, seen from the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sowing {
    /// The pit that was chosen.
    pub pit: Pit,
    /// Each handful in order. Only an avalanche has more than one.
    pub lifts: Vec<Lift>,
    /// What the last stone captured.
    pub capture: Option<Capture>,
    /// In Oware, the move captured nothing because it would have taken all of the opponent's seeds.
    pub(crate) is_grand_slam: bool,
    /// What was left in the pits, if the move ended the game.
    pub sweep: Option<Sweep>,
    /// Whose move it is now.
    pub then: Then,
    /// The board afterwards, still from the same player's side.
    pub board: Position,
}

impl Sowing {
    /// The board afterwards, from the side of whoever moves next.
    pub fn next(&self) -> Position {
        match self.then {
            Then::Pass => self.board.flipped(),
            Then::Again | Then::Over => self.board,
        }
    }
}

/// A handful of stones, picked up and dropped one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lift {
    /// Where the stones were picked up.
    pub from: Hollow,
    /// How many stones were picked up.
    pub stones: u8,
    pub(super) path: SowingPath,
}

impl Lift {
    /// The hollow that each stone fell into, in order.
    pub fn sown(self) -> impl Iterator<Item = Hollow> {
        let hollows =
            iter::successors(Some(self.from), move |&at| Some(self.path.after(at, self.from)));
        hollows.skip(1).take(self.stones.into())
    }

    /// Whether the handful went all the way round the board, to its own pit or beyond.
    pub(crate) fn is_lap(self) -> bool {
        match self.path {
            SowingPath::Whole => self.stones >= 13,
            SowingPath::OtherPits => self.stones >= 12,
        }
    }
}

/// The stones that a move's last stone captured for the mover's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// Where the last stone fell.
    pub at: Hollow,
    /// How many stones were taken, including the last one sown.
    pub stones: u8,
    pub(super) reach: Reach,
}

/// The pits that a capture empties, besides the one where the last stone fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Facing,
    /// This many pits just before the last stone's, as in Oware.
    Before(u8),
}

impl Capture {
    /// The pits that were emptied, starting with the one where the last stone fell.
    pub fn pits(self) -> impl Iterator<Item = Hollow> {
        let mut pits = vec![self.at];
        match self.reach {
            Reach::Facing => pits.extend(self.at.facing()),
            Reach::Before(count) => {
                for back in 1..=usize::from(count) {
                    pits.push(Hollow::at(self.at.index() - back));
                }
            }
        }
        pits.into_iter()
    }
}

/// The stones that each row sent to its owner's store at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sweep {
    /// The stones from the row of the player who moved.
    pub mover: u8,
    /// The stones from the other row.
    pub opponent: u8,
    pub(crate) cause: SweepCause,
}

/// Why a game ends with a sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SweepCause {
    /// In Kalah, a row is empty.
    EmptyRow,
    /// In Oware, a row is empty and the other player cannot sow into it.
    CannotFeed,
    /// In Oware, a position has come again.
    Repetition,
}

impl Sweep {
    /// Sweeps both rows of `board`.
    #[inline(always)]
    pub(super) fn of(board: &mut Position, cause: SweepCause) -> Self {
        let mover = board.mover.sweep();
        let opponent = board.opponent.sweep();
        Self { mover, opponent, cause }
    }
}

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    /// The same player moves again.
    Again,
    /// The other player moves.
    Pass,
    /// The game has ended.
    Over,
}

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The pit has no stones.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// In Oware, the opponent's row is empty, and the pit's seeds would not reach it.
    #[error("pit {0} does not reach the opponent's empty row")]
    Starves(Pit),
    /// The game has ended, as it does when a row of Kalah is empty.
    #[error("the game is over, so no pit can be sown")]
    GameOver,
}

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
