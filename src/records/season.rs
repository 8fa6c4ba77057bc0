//! A stretch of time that has ratings and leaderboards of its own.

use crate::chat::GuildId;
use crate::rules::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub guild: GuildId,
    /// From 1.
    pub number: u32,
}

/// One game's ratings and leaderboards, in one season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    pub season: Season,
    pub game: GameKind,
}
