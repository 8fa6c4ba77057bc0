//! Turns the engine's verdicts into teaching: hints, reviews, analyses, puzzles and lessons.
//!
//! Whatever it calls proved is proved. It is synchronous, and has no wording.

mod analysis;
mod day;
mod effort;
mod explain;
mod gain;
mod gate;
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
mod values;

pub use analysis::{Analysis, Stage, Study};
pub use day::{Day, solving_streak};
pub use effort::Effort;
pub use explain::{Explained, examine, explain};
pub use gain::{Gain, Prize};
pub use gate::Gate;
pub use grade::Grade;
pub use hint::{Hint, hint};
pub use lessons::Lesson;
pub use line::{MOST_TOLD, played_out};
pub use problem::{Problem, Refutation};
#[cfg(any(test, feature = "bench"))]
pub use puzzle::puzzle_of_grade;
pub use puzzle::{ExtraPuzzle, puzzle_for};
pub use reason::{Reason, Theme};
pub use review::{Assessment, Review, Summary};
pub use reviewer::Reviewer;
pub use tries::Tries;
pub use values::PitValues;
