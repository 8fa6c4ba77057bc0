//! What is kept about a player, and their say over it.

pub mod export;
pub mod leaderboard;
pub mod settings;
pub mod stats;
