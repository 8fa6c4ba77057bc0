//! What a server's managers ask for.

pub mod bulletin;
pub mod daily;
pub mod seasons;
pub mod settings;
mod stored;
