//! Games: their messages, and the ways back to them.

mod challenge;
mod finished;
mod game;
mod hint;
pub(super) mod narration;
mod parts;
mod playing;
pub(super) mod reason;
pub mod resume;
pub(super) mod table;

pub use game::{pinging, screen, superseded};
