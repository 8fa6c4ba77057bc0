//! What users and servers have chosen.

mod preferences;
mod server;

pub use preferences::{Preferences, Style};
pub use server::{DailyPost, Server};
