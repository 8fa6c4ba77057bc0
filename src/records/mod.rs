//! What finished games add up to: results, ratings, the ladder and seasons.

mod ladder;
mod rating;
mod record;
mod result;
mod season;
#[cfg(test)]
mod tests;

pub use ladder::{LadderProgress, LadderStep};
pub use rating::{MAX_RATED_GAMES_PER_DAY, Ranking, Rating, RatingChange, ShownRating, Standing};
pub use record::{Record, Tally};
pub use result::{GameResult, Outcome};
pub use season::{League, Season};
