//! A game's life from challenge to rematch, and what it means for a player's record.
//!
//! Nothing here reads a clock or a database: the time is an argument.

mod action;
mod clock;
mod history;
mod phase;
mod place;
mod player;
mod preferences;
mod rating;
mod record;
mod refusal;
mod setup;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod time;

pub use action::Action;
pub use clock::Clock;
pub use history::{Board, History, Move};
pub use phase::{Cancellation, Ending, Phase, Rematch};
pub use place::{ChannelId, GuildId, MessageId, Place};
pub use player::{Member, Player, UserId};
pub use preferences::{Preferences, Style};
pub use rating::{Points, RATED_GAMES_A_DAY, Ranking, Rating, RatingChange, Standing};
pub use record::{GameResult, Outcome, Record, Tally};
pub use refusal::Refusal;
pub use setup::{Deal, First, Options, Setup, Stones};
pub use state::{Game, GameId, Revision};
pub use time::{DAY, Timestamp};
