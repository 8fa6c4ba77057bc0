//! Kalah's exact solver, and the shallower search of its lower levels.

mod book;
mod endgames;
mod levels;
mod lookahead;
mod memory;
mod ordering;
mod queue;
mod rank;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod transpositions;

pub use lookahead::{deepening_among, estimate};
#[cfg(feature = "bench")]
pub use ordering::training::train as train_ordering;
pub use solver::Engine;
