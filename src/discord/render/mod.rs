//! Screens and commands in Discord's own formats.

pub mod commands;
pub mod custom_id;
mod localized;
mod markdown;
mod message;
mod options;
#[cfg(test)]
mod tests;
mod tiles;

pub use markdown::{Form, Markdown};
pub use message::Message;
pub use options::{Arguments, Person};
pub use tiles::TileSet;
