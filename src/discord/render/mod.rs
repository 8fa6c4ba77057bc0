//! Screens in Discord's own formats.

pub(super) mod markdown;
mod message;
mod tiles;

pub use markdown::{Markdown, MessageForm, ROOT_COMMAND};
pub use message::MessageBody;
pub use tiles::TileSet;
