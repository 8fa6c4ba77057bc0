//! What finished games add up to: results, ratings, the ladder and seasons.

mod rating;
mod record;
#[cfg(test)]
mod tests;

pub use rating::{
    League, MAX_RATED_GAMES_PER_DAY, Ranking, Rating, RatingChange, Season, ShownRating, Standing,
};
pub use record::{GameResult, LadderProgress, LadderStep, Outcome, Record, Tally};
