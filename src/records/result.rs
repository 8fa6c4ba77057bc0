//! How one game went for one of its players.

use crate::chat::UserId;
use crate::engine::Level;
use crate::game::{Deal, Play};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}

/// A finished game, from one member's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub user: UserId,
    pub outcome: Outcome,
    pub assisted: bool,
    /// Only for an unassisted win that was not by a forfeit.
    pub margin: Option<u8>,
    /// It is an unassisted win from the standard start, and not by a forfeit.
    pub is_standard_win: bool,
    /// Perfect did not win from a fair start, and the player had no help.
    pub held_perfect: bool,
}

impl GameResult {
    /// `None` for the computer, and for a game that does not count.
    pub fn of(play: &Play, side: Side) -> Option<Self> {
        if !play.counts_for_record() {
            return None;
        }
        let user = play.players[side].user()?;
        let outcome = match play.winner() {
            Some(winner) if winner == side => Outcome::Win,
            Some(_) => Outcome::Loss,
            None => Outcome::Draw,
        };
        let board = play.board();
        let setup = play.history.setup();
        let assisted = play.assisted;
        let is_earned = outcome == Outcome::Win && play.was_scored() && !assisted;
        let margin = is_earned.then(|| board.score(side) - board.score(!side));
        let is_feat = is_earned && setup.is_standard();
        let is_fair_against_perfect =
            play.level() == Some(Level::Perfect) && setup.deal == Deal::Fair;
        let held_perfect = is_fair_against_perfect && outcome != Outcome::Loss && !assisted;
        Some(Self { user, outcome, assisted, margin, is_standard_win: is_feat, held_perfect })
    }

    pub fn streak_after(self, streak: u32) -> u32 {
        match self.outcome {
            Outcome::Win if self.assisted => streak,
            Outcome::Win => streak + 1,
            Outcome::Loss | Outcome::Draw => 0,
        }
    }
}
