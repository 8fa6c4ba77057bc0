//! Kalah's exact solver, its heuristic search, and the shallower search of its lower levels.

mod book;
mod endgames;
mod judge;
mod levels;
mod lookahead;
mod memory;
mod ordering;
mod rank;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod threads;
#[cfg(feature = "bench")]
mod training;
mod transpositions;
mod tree;

pub use judge::estimate;
pub use levels::rung_move;
#[cfg(feature = "bench")]
pub use ordering::training::train as train_ordering;
pub use solver::Engine;
#[cfg(feature = "bench")]
pub use training::train as train_network;
