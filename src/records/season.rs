//! A stretch of time that has ratings and leaderboards of its own.

use crate::chat::GuildId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub guild: GuildId,
    /// From 1.
    pub number: u32,
}
