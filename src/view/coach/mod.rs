//! The coach's screens, each private to the player who asked unless they share it.

pub mod analysis;
mod explorer;
mod judgement;
pub mod lesson;
mod page;
mod parts;
mod problem;
pub mod puzzle;
pub mod replay;
pub mod review;
mod script;
mod show_me;
mod step;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use explorer::MAX_DEPTH;
#[cfg(feature = "bench")]
pub use judgement::verdict;
pub use page::page;
