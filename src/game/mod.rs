//! One game, from its challenge to its rematch.
//!
//! Nothing here reads a clock or a database: the time is an argument.

mod action;
mod board;
mod clock;
mod computer;
mod history;
mod ids;
mod mode;
mod outcome;
mod phase;
mod ping;
mod placement;
mod play;
mod player;
mod refusal;
mod series;
mod setup;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod timing;

pub use action::{Action, GameEvent};
pub use board::{Board, Move};
pub use clock::Clock;
pub use computer::{Computer, Difficulty};
pub use history::History;
pub use ids::{GameId, Revision, TournamentId, TournamentRound, Version};
pub use mode::Mode;
pub use phase::{Cancellation, Ending, Phase, Rematch};
pub use ping::{Ping, PingReason};
pub use placement::Placement;
pub use play::{Play, Takeback};
pub use player::Player;
pub use refusal::GameRefusal;
pub use series::Series;
pub use setup::{Deal, FirstMover, GameChoices, GameOptions, Setup, Stakes, Stones};
pub use state::Game;
pub use timing::{Outage, PingsSent, Timing};
