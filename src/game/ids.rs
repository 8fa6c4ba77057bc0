//! The ids of games and tournaments, and the counters that track their changes.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentRound {
    pub id: TournamentId,
    /// Rounds are numbered from 1.
    pub number: u8,
}

/// A counter in each button's id, by which a stale tap is recognised. Every change that outdates a
/// board's buttons raises it, Undo included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// A counter for optimistic locking. Each write raises it, and fails unless the row still has the
/// version that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
