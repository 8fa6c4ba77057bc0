//! Playing a game: starting it, tapping it, keeping its time, and finding it again.

pub mod clocks;
pub mod computer;
pub(super) mod consequences;
pub mod games;
pub(super) mod limit;
pub mod resume;
pub mod start;
pub mod tap;
