//! Playing a game: starting it, tapping it, finding it again.

pub mod computer;
pub(super) mod consequences;
pub mod games;
pub(super) mod limit;
pub mod names;
pub mod posts;
pub mod resume;
pub mod start;
pub mod tap;
