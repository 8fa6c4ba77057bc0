//! Kalah's exact solver, and the shallower search of its lower levels.

mod book;
mod endgames;
mod levels;
mod lookahead;
mod memory;
mod ordering;
mod queue;
mod rank;
mod rungs;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod transpositions;

pub use lookahead::estimate;
#[cfg(feature = "bench")]
pub use ordering::training::train as train_ordering;
pub use rungs::rung_move;
pub use solver::Engine;
