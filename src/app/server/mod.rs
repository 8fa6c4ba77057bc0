//! What a server's managers ask for.

pub mod daily;
pub mod seasons;
pub mod settings;
