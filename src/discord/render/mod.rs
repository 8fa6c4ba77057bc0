//! Screens in Discord's own formats.

pub(super) mod markdown;
mod message;

pub use markdown::{Markdown, MessageForm, ROOT_COMMAND, TileSet};
pub use message::MessageBody;
