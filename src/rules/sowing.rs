//! What a move did, step by step.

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
    /// Where they were picked up.
    pub from: Hollow,
    /// How many there were.
    pub stones: u8,
}

impl Lift {
    /// The hollow that each stone fell into, in order.
    pub fn sown(self) -> impl Iterator<Item = Hollow> {
        (1..=usize::from(self.stones)).map(move |step| Hollow::at(self.from.index() + step))
    }
}

/// Stones taken to the mover's store from a pit and the one that faces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// Where the last stone fell.
    pub at: Hollow,
    /// How many were taken, that stone included.
    pub stones: u8,
}

impl Capture {
    /// The two pits that were emptied.
    pub fn pits(self) -> impl Iterator<Item = Hollow> {
        [self.at].into_iter().chain(self.at.facing())
    }
}

/// The stones that each row sent to its owner's store at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sweep {
    /// From the row of the player who moved.
    pub mover: u8,
    /// From the other row.
    pub opponent: u8,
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
    /// A row has no stones.
    #[error("the game is over, because a row is empty")]
    GameOver,
}
