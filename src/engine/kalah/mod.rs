//! Kalah's exact solver, and the shallower search of its lower levels.

mod book;
mod endgames;
mod levels;
mod lookahead;
mod memory;
mod ordering;
mod rank;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod transpositions;

pub use levels::rung_move;
pub use lookahead::estimate;
#[cfg(feature = "bench")]
pub use ordering::training::train as train_ordering;
pub use solver::Engine;
