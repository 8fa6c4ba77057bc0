//! The screens for a player's records, settings and data.

pub mod champions;
pub mod export;
pub mod leaderboard;
pub mod settings;
pub mod stats;
