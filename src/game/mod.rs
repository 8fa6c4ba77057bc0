//! One game, from its challenge to its rematch.
//!
//! Nothing here reads a clock or a database: the time is an argument.

mod action;
mod call;
mod clock;
mod computer;
mod history;
mod ids;
mod phase;
mod play;
mod player;
mod posting;
mod refusal;
mod setup;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timing;

pub use action::{Action, Event};
pub use call::{Call, Occasion};
pub use clock::Clock;
pub use computer::{Computer, Difficulty};
pub use history::{Board, History, Move};
pub use ids::{GameId, Revision, TournamentId, TournamentRound, Version};
pub use phase::{Cancellation, Ending, Phase, Rematch};
pub use play::{Play, Takeback};
pub use player::Player;
pub use posting::Posting;
pub use refusal::Refusal;
pub use setup::{Deal, First, Options, Setup, Stakes, Stones};
pub use state::Game;
pub use timing::{Calls, Outage, Timing};
