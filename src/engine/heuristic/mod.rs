//! Alpha-beta with a small neural network, and the self-play that trains it.

mod network;
pub mod search;
pub mod table;
#[cfg(feature = "bench")]
pub mod training;
pub mod value;
