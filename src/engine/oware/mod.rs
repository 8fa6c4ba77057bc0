//! Oware's engine: alpha-beta with a small neural network. Oware is too large to solve here, so its
//! values are chances of winning until the search sees the end of the game.

mod forced;
mod levels;
mod network;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "bench")]
mod training;
mod value;
mod verdict;

pub use forced::{defence, winning_pits};
pub use levels::{Master, level_move, rung_move};
#[cfg(feature = "bench")]
pub use training::train;
pub use verdict::verdict;
