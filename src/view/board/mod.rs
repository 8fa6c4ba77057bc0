//! Games: their messages, and the ways back to them.

pub(super) mod board_view;
pub(super) mod caption;
mod challenge;
mod controls;
mod cues;
mod finished;
mod game;
mod hint;
pub(super) mod narration;
mod parts;
mod playing;
pub(super) mod reason;
pub mod resume;
pub mod rule_notes;
mod spelled_out;

pub use game::{screen, superseded, with_ping};
