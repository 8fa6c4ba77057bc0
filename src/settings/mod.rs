//! What users and servers have chosen.

mod daily;
mod preferences;
mod server;

pub use daily::DailyPost;
pub use preferences::{Preferences, Style};
pub use server::Server;
