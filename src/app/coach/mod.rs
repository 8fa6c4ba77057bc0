//! Hints, reviews, replays and puzzles.

pub mod hint;
pub mod puzzle;
pub mod queue;
pub mod review;
