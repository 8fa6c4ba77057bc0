//! One game, from its challenge to its rematch.
//!
//! Nothing here reads a clock or a database: the time is an argument.

mod action;
mod history;
mod ids;
mod outcome;
mod phase;
mod placement;
mod play;
mod player;
mod setup;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timing;

pub use action::{Action, GameEvent, GameRefusal, Ping, PingReason};
pub use history::{Board, History, Move};
pub use ids::{GameId, Revision, TournamentId, TournamentRound, Version};
pub use outcome::Series;
pub use phase::{Cancellation, Ending, Mode, Phase, Rematch};
pub use placement::Placement;
pub use play::{Play, Takeback};
pub use player::{Computer, Difficulty, Player};
pub use setup::{Deal, FirstMover, GameChoices, GameOptions, Setup, Stakes, Stones};
pub use state::Game;
pub use timing::{Clock, Outage, PingsSent, Timing};
