//! One game, from its challenge to its rematch.
//!
//! Nothing here reads a clock or a database: the time is an argument.

mod action;
mod history;
mod outcome;
mod phase;
mod placement;
mod play;
mod player;
mod setup;
mod split;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timing;

use serde::{Deserialize, Serialize};

pub use action::{Action, GameEvent, GameRefusal, Ping, PingReason};
pub use history::{Board, History, Move};
pub use outcome::Series;
pub use phase::{Cancellation, Ending, Mode, Phase, Rematch};
pub use placement::Placement;
pub use play::{Play, Takeback};
pub use player::{Computer, Difficulty, Player};
pub use setup::{Deal, FirstMover, GameChoices, GameOptions, Setup, Stakes, Stones};
pub use split::SplitOffers;
pub use state::Game;
pub use timing::{Clock, Outage, PingsSent, Timing};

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

/// A counter in each button's id that reveals a stale tap. It rises whenever the buttons change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// A counter for optimistic locking: a write fails unless the row has the version that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
