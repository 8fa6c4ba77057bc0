//! The use cases, a folder for each feature. They take a [`Context`], and keep no game in memory.

mod caller;
mod change;
pub mod coach;
mod context;
pub mod invitations;
pub mod languages;
pub mod menu;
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

use crate::chat::Obstacle;
use crate::game::GameRefusal;
use crate::rules::Unplayable;
use crate::store::{self, CommitError};
use crate::tournament::TournamentRefusal;
pub use caller::Caller;
pub use context::{Context, Random};
pub use page::Page;
pub use play::games::{GameView, Presentation};
pub use play::limit::MAX_OPEN_GAMES;
pub use play::tap::Tap;
pub use search_pool::SearchPool;
pub use wall_clock::WallClock;
pub use weak_map::WeakMap;

/// An expected reason to refuse a request. The player is told why, and no error is logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Game(GameRefusal),
    Tournament(TournamentRefusal),
    UnknownGame,
    UnknownTournament,
    UnknownSeason {
        current: u32,
    },
    UnknownPuzzle,
    UnknownZone,
    Muted,
    NotInAServer,
    NothingToResume,
    NothingToReview,
    TooManyReviews,
    TooManyReplays,
    TooManyAnalyses,
    TooManySearches,
    Unplayable(Unplayable),
    /// The values that were asked for would help in a game that the caller is playing.
    PositionInPlay,
    TooManyGames,
    OpponentHasTooManyGames,
    ChallengedSelf,
    ChallengedBot,
    /// A duel was asked for in the bot's DM, where no second player can see it.
    NobodyElseHere,
    NotAManager,
    WeeklyNeedsManager,
    TournamentsNeedManager,
    TwoStartTimes,
    CannotPost(Obstacle),
    NoDailyPost,
    EmptySeason,
    SeasonIsOver,
    NotOnLeaderboards,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("the database cannot be read: {0}")]
    Read(#[from] store::Error),
    #[error("the database cannot be written: {0}")]
    Commit(#[from] CommitError),
    #[error("a search panicked")]
    SearchPanicked,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Whether the database is only unavailable for now, so that a retry can succeed.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Read(error) => store::is_outage(error),
            Self::Commit(error) => error.is_outage(),
            Self::Refused(_) | Self::SearchPanicked => false,
        }
    }

    pub(super) fn is_conflict(&self) -> bool {
        matches!(self, Self::Commit(CommitError::Conflict))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<GameRefusal> for Error {
    fn from(refusal: GameRefusal) -> Self {
        Refusal::Game(refusal).into()
    }
}

impl From<TournamentRefusal> for Error {
    fn from(refusal: TournamentRefusal) -> Self {
        Refusal::Tournament(refusal).into()
    }
}
