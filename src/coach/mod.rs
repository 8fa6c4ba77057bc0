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

/// Extends `line` with the first of the best pits, while `go_on` likes it and the game lasts.
fn play_best_while(
    engine: &Engine,
    line: &mut History,
    watcher: &mut Watcher<'_>,
    go_on: impl Fn(&History) -> bool,
) {
    while go_on(line) {
        let verdict = engine.judge(line.board().position, line.setup().rules, watcher);
        if verdict.pits.first().is_none_or(|&pit| line.sow(pit).is_err()) {
            return;
        }
    }
}
