//! What a whole server sees or sets: tournaments, the daily post, seasons.

mod confirmation;
pub mod daily;
pub mod overview;
mod pairings;
pub(super) mod permissions;
pub mod removal;
pub mod season;
mod standings;
pub mod tournament;
pub mod tournament_replies;
