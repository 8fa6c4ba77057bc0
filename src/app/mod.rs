//! The use cases, a folder for each feature. They take a [`Context`], and keep no game in memory.

mod caller;
mod change;
pub mod coach;
mod context;
mod error;
pub mod languages;
pub mod messages;
mod page;
pub mod peers;
pub mod play;
pub mod pruning;
pub mod queues;
pub mod records;
pub mod search_pool;
pub mod server;
#[cfg(test)]
mod tests;
pub mod tournaments;
pub mod uptime;
mod wall_clock;
mod weak_map;

pub use caller::Caller;
pub use context::{Context, Random};
pub use error::{Error, Refusal, Result};
pub use page::Page;
pub use play::games::{GameView, Presentation};
pub use play::limit::MAX_OPEN_GAMES;
pub use play::tap::Tap;
pub use search_pool::SearchPool;
pub use wall_clock::WallClock;
pub use weak_map::WeakMap;
