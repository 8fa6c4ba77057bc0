//! What finished games add up to: results, ratings, the ladder and seasons.

mod rating;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::chat::UserId;
use crate::engine::{Level, Rung};
use crate::game::{Deal, Difficulty, Play};
use crate::rules::Side;
pub use rating::{
    League, MAX_RATED_GAMES_PER_DAY, Ranking, Rating, RatingChange, Season, ShownRating, Standing,
};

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
    /// The winning margin in stones, for an unassisted win that was not by forfeit.
    pub margin: Option<u8>,
    /// The game was won from the standard start, unassisted and not by forfeit.
    pub is_standard_win: bool,
    /// The player won or drew against the level Perfect, from a fair start and without help.
    pub held_perfect: bool,
}

impl GameResult {
    /// The result for `side`. `None` for the computer, and for a game that does not count.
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
        let is_standard_win = is_earned && setup.is_standard();
        let is_fair_against_perfect =
            play.level() == Some(Level::Perfect) && setup.is_solved() && setup.deal == Deal::Fair;
        let held_perfect = is_fair_against_perfect && outcome != Outcome::Loss && !assisted;
        Some(Self { user, outcome, assisted, margin, is_standard_win, held_perfect })
    }

    pub fn streak_after(self, streak: u32) -> u32 {
        match self.outcome {
            Outcome::Win if self.assisted => streak,
            Outcome::Win => streak + 1,
            Outcome::Loss | Outcome::Draw => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn played(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

/// A user's results, pooled over levels and servers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Results against each of the computer's levels. Duels are under `None`.
    pub tallies: BTreeMap<Option<Difficulty>, Tally>,
    pub current_streak: u32,
    pub longest_streak: u32,
    pub best_margin: u8,
    /// The last few outcomes, oldest first.
    pub form: Vec<Outcome>,
    /// The highest level that the user has beaten, unassisted and from the standard start.
    pub hardest_beaten: Option<Level>,
    /// How many games the user has drawn against the level Perfect from a fair start.
    pub held_perfect: u32,
    /// `None` until the user has finished a game on the ladder.
    pub ladder: Option<LadderProgress>,
}

impl Record {
    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        for tally in self.tallies.values() {
            total.wins += tally.wins;
            total.losses += tally.losses;
            total.draws += tally.draws;
        }
        total
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderProgress {
    pub current: Rung,
    pub highest: Rung,
}

/// How a rating or a rung has moved over a player's latest games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    pub measure: Measure,
    /// The value before the first of those games, and then after each one.
    pub values: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Rating,
    Rung,
}

impl Trend {
    /// `steps` has each game's value before and after, latest first. The trend goes back only as
    /// far as they join up, so it leaves out ratings from earlier seasons.
    pub fn of(measure: Measure, steps: &[(i32, i32)]) -> Option<Self> {
        let joined = steps.chunk_by(|later, earlier| later.0 == earlier.1).next()?;
        let &(first, _) = joined.last()?;
        let later = joined.iter().rev().map(|&(_, after)| after);
        Some(Self { measure, values: [first].into_iter().chain(later).collect() })
    }

    pub fn games(&self) -> usize {
        self.values.len() - 1
    }
}

/// What one game did to the player's rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderStep {
    pub from: Rung,
    pub to: Rung,
}

impl LadderStep {
    /// A win moves the player up from their rung `from`, and a loss moves them down. With several
    /// games open, the rung `played` may differ from `from`: beating a lower rung, or losing to a
    /// higher one, changes nothing.
    pub fn after(result: GameResult, played: Rung, from: Rung) -> Self {
        let to = match result.outcome {
            Outcome::Win if !result.assisted && played >= from => from.above(),
            Outcome::Loss if played <= from => from.below(),
            _ => None,
        };
        Self { from, to: to.unwrap_or(from) }
    }
}
