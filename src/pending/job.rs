//! The queues of pending work, and the jobs that the bot runs between taps.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{GuildId, InteractionToken, Language, Member, Timestamp, UserId};
use crate::coach::AnalysisPosition;
use crate::game::{GameId, TournamentId};

/// How long a row is left to the process that has taken it, unless that renews the lease.
pub const LEASE_DURATION: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    Jobs,
    Messages,
    /// Messages that thousands of servers may want at one moment. They are paced, so that boards
    /// need not wait behind them.
    Bulk,
}

/// Names a row of a queue, such as `play-turn:17`. It holds no user's id, so it may be logged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QueueKey(pub String);

/// The owner of a lease. It is drawn at random at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProcessId(pub i64);

/// A row whose time has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DueRow {
    pub key: QueueKey,
    /// The tries that have failed since one last worked.
    pub failures: u32,
    /// Those among them that were the row's own fault, and not an outage.
    pub own_failures: u32,
}

impl fmt::Display for QueueKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A job names only what to look at, and works out the rest from the database. So it is harmless
/// to run one early, or twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Job {
    /// Sow for the computer.
    PlayTurn(GameId),
    /// Ping a player, mark the move as overdue, or close a game that nobody has come back to.
    CheckClock(GameId),
    /// End a tournament's game on time, now that its overdue board has proved to be within reach.
    Forfeit(GameId),
    Review(GameRequest),
    Replay(GameRequest),
    SharedReplay(GameRequest),
    /// Draw the moves with these indexes.
    Watch(GameRequest, Range<usize>),
    Analysis(Requester, AnalysisPosition),
    /// Open it, pair a round, end it, or call its games off.
    AdvanceTournament(TournamentId),
    /// Redraw the boards of a tournament that is over.
    OfferRematches(TournamentId),
    DailyPost(GuildId),
    EndSeason(GuildId),
    /// Edit the post of the day that begins at `midnight`.
    CountSolvers {
        guild: GuildId,
        midnight: Timestamp,
    },
    /// Delete what is kept only for a while.
    Prune,
}

/// A user who is waiting for something slow. It goes on the message that `token` made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Requester {
    pub interaction: u64,
    pub user: UserId,
    pub token: InteractionToken,
    pub language: Language,
}

/// Something slow that has been asked about a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRequest {
    #[serde(flatten)]
    pub requester: Requester,
    pub game: GameId,
    /// Where they asked, and their name there. Only a replay that is to be shared has it.
    pub sharer: Option<Sharer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sharer {
    pub server: Option<GuildId>,
    pub member: Member,
}

impl Job {
    pub fn kind(&self) -> &'static str {
        self.into()
    }

    /// Jobs with the same key are one job.
    pub fn key(&self) -> QueueKey {
        let kind = self.kind();
        QueueKey(match self {
            Self::PlayTurn(game) | Self::CheckClock(game) | Self::Forfeit(game) => {
                format!("{kind}:{}", game.0)
            }
            Self::Review(GameRequest { requester, .. })
            | Self::Replay(GameRequest { requester, .. })
            | Self::SharedReplay(GameRequest { requester, .. })
            | Self::Watch(GameRequest { requester, .. }, _)
            | Self::Analysis(requester, _) => format!("{kind}:{}", requester.interaction),
            Self::AdvanceTournament(tournament) | Self::OfferRematches(tournament) => {
                format!("{kind}:{}", tournament.0)
            }
            Self::DailyPost(guild) | Self::EndSeason(guild) => format!("{kind}:{}", guild.0),
            Self::CountSolvers { guild, midnight } => format!("{kind}:{}:{}", guild.0, midnight.0),
            Self::Prune => kind.to_owned(),
        })
    }

    /// Who is waiting for it.
    pub fn requester(&self) -> Option<&Requester> {
        match self {
            Self::Review(request)
            | Self::Replay(request)
            | Self::SharedReplay(request)
            | Self::Watch(request, _) => Some(&request.requester),
            Self::Analysis(requester, _) => Some(requester),
            _ => None,
        }
    }
}
