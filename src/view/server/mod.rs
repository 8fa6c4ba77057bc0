//! What a whole server sees or sets: tournaments, the daily post, seasons.

pub mod daily;
pub mod overview;
pub mod panel;
pub(super) mod permissions;
pub mod season;
mod standings;
pub mod tournament;
pub mod tournament_replies;
