//! Hints, reviews, analyses, replays and puzzles.

pub mod gate;
pub mod hint;
pub mod pages;
pub mod puzzle;
pub mod queue;
pub mod review;
