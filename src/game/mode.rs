//! The kinds of game.

use super::{Computer, Player, TournamentRound};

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
