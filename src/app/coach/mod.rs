//! Hints, reviews, analyses, replays, puzzles and lessons.

pub mod gate;
pub mod hint;
pub mod lessons;
pub mod pages;
pub mod puzzle;
pub mod questions;
pub mod queue;
pub mod review;
