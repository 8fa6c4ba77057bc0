//! What a server's managers ask for.

pub mod daily;
pub mod daily_content;
pub mod seasons;
pub mod settings;
