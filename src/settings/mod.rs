//! What users and servers have chosen.

mod daily;
mod preferences;
mod seasons;
mod server;

pub use daily::DailyPost;
pub use preferences::{Preferences, Style};
pub use seasons::{SeasonLength, SeasonSchedule};
pub use server::Server;
