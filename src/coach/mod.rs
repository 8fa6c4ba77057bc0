//! Turns the engine's verdicts into teaching: hints, reviews, puzzles and lessons.
//!
//! Whatever it calls proved is proved. It is synchronous, and has no wording.

mod hint;
mod lessons;
mod problem;
mod puzzle;
mod review;
mod reviewer;
#[cfg(test)]
mod tests;

pub use hint::{Hint, Reason, hint};
pub use lessons::Lesson;
pub use problem::{Problem, Refutation, refute};
pub use puzzle::{Day, Tries, puzzle_for, solving_streak};
pub use review::{Assessment, Review, Summary};
pub use reviewer::Reviewer;

use crate::engine::{Engine, Watcher};
use crate::game::History;

/// Sows the first of the best pits, and says whether there was one.
fn play_best(engine: &Engine, history: &mut History, watcher: &mut Watcher<'_>) -> bool {
    let verdict = engine.judge(history.board().position, history.setup().rules, watcher);
    verdict.pits.first().is_some_and(|&pit| history.sow(pit).is_ok())
}
