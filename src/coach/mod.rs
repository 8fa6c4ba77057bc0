//! Turns the engine's verdicts into teaching: hints, reviews, analyses, puzzles and lessons.
//!
//! A value is marked as proved only if the search proved it. Nothing here is async, or has wording.

mod analysis;
mod cause;
mod gate;
mod hint;
mod lessons;
mod line;
mod performance;
mod problem;
mod progress;
mod puzzle;
mod question;
mod reason;
mod repetition;
mod review;
#[cfg(test)]
mod tests;
mod transcript;
mod values;

pub use analysis::{Analysis, AnalysisPosition, AnalysisStage};
pub use cause::{Cause, Evidence};
pub use gate::ValueGate;
pub use hint::{Hint, hint};
pub use lessons::{Course, Lesson};
pub use line::{MAX_DESCRIBED_SOWINGS, played_out};
pub use performance::{Performance, Praise, accuracy, commonest_mistake};
pub use problem::{Problem, Refutation};
pub use progress::{DailyProgress, Day, Tries, solving_streak};
#[cfg(any(test, feature = "bench"))]
pub use puzzle::puzzle_of_grade;
pub use puzzle::{ExtraPuzzle, Grade, puzzle_for};
pub use question::{Mistake, Question, Setback, Solution};
pub use reason::{Clarity, Explanation, MAX_VISIBLE_LIFTS, Reason};
pub use repetition::{MAX_SAVED_MISTAKES, Repetition, SavedMistake};
pub use review::{Assessment, ExplainedMove, REVIEW_NODES, Review, explain, review};
pub use transcript::{BadMove, MAX_TRANSCRIPT_LENGTH, Reading, Transcript, TranscriptError};
pub use values::PitValues;
