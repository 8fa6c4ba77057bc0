//! Screens in Discord's own formats.

pub(super) mod markdown;
mod message;
mod tiles;

pub use markdown::{Form, Markdown, ROOT_COMMAND};
pub use message::Message;
pub use tiles::TileSet;
