//! Glicko-2 ratings, which each server keeps for each season and game.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

use super::{GameResult, Outcome};
use crate::chat::{DAY, GuildId, Timestamp};
use crate::engine::Rung;
use crate::rules::GameKind;

/// The limit for one pair in a UTC day, so that two friends cannot trade wins up the leaderboard.
pub const MAX_RATED_GAMES_PER_DAY: u32 = 5;

/// A rating with a wider deviation than this is marked as provisional.
const SETTLED_DEVIATION: f64 = 110.0;

/// This many days without a rated game are an empty rating period, which widens the deviation.
const IDLE_PERIOD_DAYS: u32 = 7;
/// The most idle periods to count: a century. Two idle years usually make any rating provisional.
const MAX_IDLE_PERIODS: u32 = 5200;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating(pub Glicko2Rating);

impl Rating {
    pub fn shown(self) -> ShownRating {
        ShownRating {
            value: self.0.rating.round() as i32,
            is_provisional: self.0.deviation > SETTLED_DEVIATION,
        }
    }

    /// The rating after one rating period with these games.
    fn after(self, games: &[(Self, Outcome)]) -> Self {
        let game = |&(opponent, outcome): &(Self, Outcome)| match outcome {
            Outcome::Win => (opponent.0, Outcomes::WIN),
            Outcome::Loss => (opponent.0, Outcomes::LOSS),
            Outcome::Draw => (opponent.0, Outcomes::DRAW),
        };
        let games: Vec<_> = games.iter().map(game).collect();
        Self(glicko2_rating_period(&self.0, &games, &Glicko2Config::new()))
    }
}

/// A rating as players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownRating {
    pub value: i32,
    pub is_provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub after: ShownRating,
    pub by: i32,
}

/// What a member has done in one season of a server.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    pub wins: u32,
    pub streak: u32,
    pub longest_streak: u32,
    /// When the last rated game ended. `rating` has not been decayed for the time since then.
    pub played_at: Option<Timestamp>,
    pub has_rated_game: bool,
    /// The rating is not provisional. Established ratings rank above all provisional ones.
    pub is_established: bool,
    /// The daily puzzles that the member solved in this server, each on its own day.
    pub puzzles: u32,
    /// The member's rung, if they have played on the ladder in this server in any season.
    pub rung: Option<Rung>,
    /// A manager has taken the member off the leaderboards.
    pub is_removed: bool,
    /// The member is a manager who removed someone ranked at least as high, so wins no medal.
    pub has_removed_rival: bool,
}

impl Standing {
    pub fn is_listed(self, by: Ranking) -> bool {
        let has_score = match by {
            Ranking::Ladder => self.rung.is_some(),
            Ranking::Puzzles => self.puzzles > 0,
            Ranking::Rating | Ranking::Wins | Ranking::Streak => self.has_rated_game,
        };
        has_score && !self.is_removed
    }

    /// Whether the member has won a game or, if `by` is puzzles, solved a puzzle. A rung is no
    /// score, since it was not earned in this season.
    pub fn has_scored(self, by: Ranking) -> bool {
        match by {
            Ranking::Rating | Ranking::Wins | Ranking::Streak => self.wins > 0,
            Ranking::Puzzles => self.puzzles > 0,
            Ranking::Ladder => false,
        }
    }

    pub fn may_have_medal(self, by: Ranking) -> bool {
        self.has_scored(by) && !self.has_removed_rival
    }

    pub fn points(self) -> ShownRating {
        ShownRating { is_provisional: !self.is_established, ..self.rating.shown() }
    }

    /// When an established rating becomes provisional again, if no game is played.
    pub fn established_until(self) -> Option<Timestamp> {
        let played_at = self.played_at.filter(|_| self.is_established)?;
        let mut rating = self.rating;
        for periods in 1..MAX_IDLE_PERIODS {
            rating = Rating(decay_deviation(&rating.0));
            if rating.shown().is_provisional {
                return Some(played_at + DAY * IDLE_PERIOD_DAYS * periods);
            }
        }
        None
    }

    fn rating_at(self, now: Timestamp) -> Rating {
        let idle = now.since(self.played_at.unwrap_or(now));
        let periods = idle.as_secs() / (DAY * IDLE_PERIOD_DAYS).as_secs();
        let mut rating = self.rating.0;
        for _ in 0..periods {
            rating = decay_deviation(&rating);
        }
        Rating(rating)
    }

    /// Each game is a rating period of its own, so that its effect can be shown as it ends.
    pub fn after(self, result: GameResult, opponent: Self, now: Timestamp) -> (Self, RatingChange) {
        let game = (opponent.rating_at(now), result.outcome);
        let rating = self.rating_at(now).after(&[game]);
        let streak = result.streak_after(self.streak);
        let standing = Self {
            rating,
            wins: self.wins + u32::from(result.outcome == Outcome::Win),
            streak,
            longest_streak: self.longest_streak.max(streak),
            played_at: Some(now),
            has_rated_game: true,
            is_established: !rating.shown().is_provisional,
            ..self
        };
        let before = self.rating.shown();
        let after = rating.shown();
        (standing, RatingChange { after, by: after.value - before.value })
    }
}

/// What a leaderboard is ordered by. The variants' names appear in button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ranking {
    #[default]
    Rating,
    Wins,
    Streak,
    Puzzles,
    Ladder,
}

impl Ranking {
    /// The rankings that start afresh each season, and have a podium.
    pub const SEASONAL: [Self; 4] = [Self::Rating, Self::Wins, Self::Streak, Self::Puzzles];
    /// First place in one of these makes a member a season's champion.
    pub const FOR_TITLES: [Self; 2] = [Self::Rating, Self::Puzzles];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub guild: GuildId,
    /// Seasons are numbered from 1.
    pub number: u32,
}

/// The scope of a leaderboard: one kind of game, in one season of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct League {
    pub season: Season,
    pub game: GameKind,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deviation_grows_with_each_idle_week_up_to_a_newcomers() {
        let rating = Rating(Glicko2Rating { rating: 1700.0, deviation: 60.0, volatility: 0.06 });
        let standing = Standing { rating, played_at: Some(Timestamp(0)), ..Standing::default() };
        let after = |days| standing.rating_at(Timestamp(0) + DAY * days).0.deviation.round();
        // The square root of 60² + weeks × (0.06 × 173.7178)².
        assert_eq!([6, 7, 364, 700, 36_500].map(after), [60.0, 61.0, 96.0, 120.0, 350.0]);
        let established = Standing { is_established: true, ..standing };
        assert_eq!(established.established_until(), Some(Timestamp(0) + DAY * 7 * 79));
    }

    /// The worked example in Glickman's "Example of the Glicko-2 system".
    #[test]
    fn the_papers_example_is_reproduced() {
        let rating =
            |rating, deviation| Rating(Glicko2Rating { rating, deviation, volatility: 0.06 });
        let games = [
            (rating(1400.0, 30.0), Outcome::Win),
            (rating(1550.0, 100.0), Outcome::Loss),
            (rating(1700.0, 300.0), Outcome::Loss),
        ];
        let Rating(after) = rating(1500.0, 200.0).after(&games);
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
