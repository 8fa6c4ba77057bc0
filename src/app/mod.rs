//! The use cases, a file each. They take and return plain data, and hold no game in memory.

mod computer;
mod leaderboard;
mod ledger;
mod page;
mod preferences;
mod presentation;
mod privacy;
mod puzzle;
mod resume;
mod review;
mod scoring;
mod search_pool;
mod start;
mod stats;
mod tap;
#[cfg(test)]
mod tests;
mod uptime;

use std::sync::Arc;
use std::time::SystemTime;

pub use computer::{Extent, MOVE_TIME};
pub use leaderboard::{Leaderboard, Ranked};
pub use ledger::MAX_OPEN_GAMES;
pub use page::Page;
pub use presentation::Presentation;
pub use privacy::{Dossier, KeptGame};
pub use puzzle::PuzzleSitting;
pub use resume::Resumed;
use review::ReviewQueue;
use search_pool::SearchPool;
pub use stats::Stats;
pub use tap::{Tap, TapOutcome, Tapped};
use tokio::sync::Mutex;
pub use uptime::HEARTBEAT;

use crate::engine::Engine;
use crate::game::{Game, GameId, GuildId, Member, Place, Refusal, Timestamp};
use crate::store::{self, Store};

pub struct App {
    store: Store,
    searches: SearchPool,
    reviews: ReviewQueue,
    /// Held during an export, so that a few long ones cannot take every reader from the taps.
    exporting: Mutex<()>,
}

/// Who asks for something, where, and when.
#[derive(Clone, Debug)]
pub struct Visit {
    pub member: Member,
    /// `None` in the terminal.
    pub place: Option<Place>,
    pub now: Timestamp,
}

impl Visit {
    fn guild(&self) -> Option<GuildId> {
        self.place?.guild
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("the database failed: {0}")]
    Store(#[from] store::Error),
    #[error("a search panicked")]
    SearchPanicked,
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl App {
    pub fn new(store: Store, engine: Arc<Engine>) -> Self {
        Self {
            store,
            searches: SearchPool::new(engine),
            reviews: ReviewQueue::default(),
            exporting: Mutex::default(),
        }
    }

    /// A game as it stands.
    pub async fn game(&self, id: GameId) -> Result<Game> {
        Ok(self.store.read().await?.game(id).await?.ok_or(Refusal::UnknownGame)?)
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

/// The system's time. Use cases are told the time, so that tests can choose it.
pub fn now() -> Timestamp {
    Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
