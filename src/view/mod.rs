//! All wording and layout: plain data in, a [`Screen`] out. It knows no markdown or colour codes.

pub mod art;
pub mod board;
pub mod grid;
pub mod help;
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

pub use screen::{Block, Button, Choice, Colour, Intent, Menu, Screen};
pub use text::{Span, Text};
