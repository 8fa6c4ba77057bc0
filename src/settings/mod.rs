//! What users and servers have chosen.

mod daily;
mod preferences;
mod seasons;
mod server;

pub use daily::DailyPostSchedule;
pub use preferences::{BoardStyle, Preferences};
pub use seasons::{SeasonLength, SeasonSchedule};
pub use server::Server;
