//! Turns the engine's verdicts into teaching: hints, reviews, puzzles and lessons.
//!
//! Whatever it calls proved is proved. It is synchronous, and has no wording.

mod day;
mod effort;
mod explore;
mod grade;
mod hint;
mod lessons;
mod line;
mod problem;
mod puzzle;
mod reason;
mod review;
mod reviewer;
#[cfg(test)]
mod tests;
mod tries;

pub use day::{Day, solving_streak};
pub use effort::Effort;
pub use explore::{Explained, PitValues, examine, explain};
pub use grade::Grade;
pub use hint::{Hint, hint};
pub use lessons::Lesson;
pub use problem::{Problem, Refutation};
#[cfg(any(test, feature = "bench"))]
pub use puzzle::puzzle_of_grade;
pub use puzzle::{ExtraPuzzle, puzzle_for};
pub use reason::{Gain, Reason};
pub use review::{Assessment, Review, Summary};
pub use reviewer::Reviewer;
pub use tries::Tries;
