//! A game's mode, and the phases of its life.

use super::{Computer, Player, TournamentRound};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Blue waits for red to accept.
    Challenge,
    /// It ended with no result.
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

    /// As it is stored and exported.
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
    /// Its first message could never be posted.
    Unshown,
    /// Its tournament's channel is closed to the bot.
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// A row ran out of stones.
    PlayedOut,
    /// A store held more than half of the stones, and the game was ended there.
    Decided,
    Resigned(Side),
    /// The side left a game against the computer for too long.
    Abandoned(Side),
    /// The side let its deadline pass, and the other claimed the win, or had it from a tournament's
    /// clock or after two more weeks.
    OutOfTime(Side),
}

impl Ending {
    /// The side that lost without the stones being counted.
    pub fn forfeiter(self) -> Option<Side> {
        match self {
            Self::PlayedOut | Self::Decided => None,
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
    /// Against the computer, from a position in a review. It counts in no record.
    Practice,
    /// Between two members, after a challenge.
    Duel,
    Tournament(TournamentRound),
}

impl Mode {
    /// The kind of game that begins when a member asks to play `opponent`.
    pub fn against(opponent: &Player) -> Self {
        match opponent {
            Player::Computer(Computer::Level(_)) => Self::Computer,
            Player::Computer(Computer::Ladder(_)) => Self::Ladder,
            Player::Member(_) | Player::Vacant => Self::Duel,
        }
    }

    /// These games have a clock and pings, and no help from the coach.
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
