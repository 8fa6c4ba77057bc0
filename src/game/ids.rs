//! What names a game or a tournament, and each state of it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentRound {
    pub id: TournamentId,
    /// From 1.
    pub number: u8,
}

/// Rises with every change that outdates a board's buttons, Undo included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// Rises whenever a row is stored, and a row is stored only over the version that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
