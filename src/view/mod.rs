//! All wording and layout: plain data in, a [`Screen`] out. It knows no markdown or colour codes.

pub mod art;
pub mod board;
mod challenge;
pub mod coach;
pub mod export;
pub mod grid;
pub mod help;
pub mod history;
pub mod leaderboard;
mod names;
mod narration;
pub mod notice;
pub mod resume;
mod screen;
pub mod settings;
pub mod stats;
mod table;
pub mod terminal;
mod text;
pub mod unicode;

pub use screen::{Block, Button, Choice, Colour, File, Intent, Menu, Screen};
pub use text::{Span, Text};
