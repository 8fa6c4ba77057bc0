//! A game's mode, and the phases of its life.

use super::{Computer, Player, TournamentRound};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Blue waits for red to accept.
    Challenge,
    /// The game ended with no result.
    Cancelled(Cancellation),
    Playing {
        /// The side that has tapped Resign and has yet to confirm.
        resigning: Option<Side>,
    },
    Finished {
        ending: Ending,
        rematch: Rematch,
    },
}

impl Phase {
    pub const PLAYING: Self = Self::Playing { resigning: None };

    pub fn finished(ending: Ending) -> Self {
        Self::Finished { ending, rematch: Rematch::Unasked }
    }

    /// The phase's name in the database and in exports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Challenge => "challenge",
            Self::Cancelled(why) => why.into(),
            Self::Playing { .. } => "playing",
            Self::Finished { ending, .. } => ending.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cancellation {
    Declined,
    Withdrawn,
    Lapsed,
    /// The game's first message could not be posted.
    Unshown,
    /// The bot can no longer post in the tournament's channel.
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// A row ran out of stones.
    PlayedOut,
    /// A store held more than half of the stones, and the game was ended there.
    Decided,
    /// The players agreed that each keeps their row.
    Split,
    /// The game reached its limit on moves, and each keeps their row.
    MoveLimit,
    Resigned(Side),
    /// The side left a game against the computer for too long.
    Abandoned(Side),
    /// The side missed its deadline. The opponent claimed the win, or got it automatically: at once
    /// in a tournament, and after two weeks in a duel.
    OutOfTime(Side),
}

impl Ending {
    /// Whether the game stopped early, and each player's row was added to their store.
    pub fn sweeps_rows(self) -> bool {
        matches!(self, Self::Decided | Self::Split | Self::MoveLimit)
    }

    /// The side that lost without the stones being counted.
    pub fn forfeiter(self) -> Option<Side> {
        match self {
            Self::PlayedOut | Self::Decided | Self::Split | Self::MoveLimit => None,
            Self::Resigned(side) | Self::Abandoned(side) | Self::OutOfTime(side) => Some(side),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    Unasked,
    AskedBy(Side),
    Begun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Against one of the computer's levels.
    Computer,
    /// Against a rung of the ladder.
    Ladder,
    /// Against the computer, from a position in a review. Practice counts in no record.
    Practice,
    /// Between two members, after a challenge.
    Duel,
    Tournament(TournamentRound),
}

impl Mode {
    /// The mode of a new game against `opponent`.
    pub fn against(opponent: &Player) -> Self {
        match opponent {
            Player::Computer(Computer::Level(_)) => Self::Computer,
            Player::Computer(Computer::Ladder(_)) => Self::Ladder,
            Player::Member(_) | Player::Vacant => Self::Duel,
        }
    }

    /// Games between members have a clock and pings, and allow no hints.
    pub fn is_between_members(self) -> bool {
        matches!(self, Self::Duel | Self::Tournament(_))
    }

    pub fn round(self) -> Option<TournamentRound> {
        match self {
            Self::Tournament(round) => Some(round),
            _ => None,
        }
    }
}
