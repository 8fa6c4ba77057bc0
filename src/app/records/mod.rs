//! A user's results and settings, and a server's leaderboards.

pub mod champions;
pub mod leaderboard;
pub mod preferences;
pub mod privacy;
pub(super) mod scoring;
pub mod stats;
