//! The queues of pending work, and the jobs that the bot runs between taps.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{GuildId, InteractionToken, Language, Member, Timestamp, UserId};
use crate::coach::{AnalysisPosition, Reading};
use crate::game::{GameId, TournamentId};

/// How long a process may keep a row that it has leased, unless it renews the lease.
pub const LEASE_DURATION: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    Jobs,
    Messages,
    /// Messages that thousands of servers may want at one moment, such as the daily post. This
    /// queue is rate limited, so that it does not delay boards.
    Bulk,
}

/// The key of a queue's row, such as `play-turn:17`. It holds no user's id, so it may be logged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QueueKey(pub String);

/// Identifies the process that holds a lease. A new id is chosen at random at each start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProcessId(pub i64);

/// A queue's row that is due to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DueRow {
    pub key: QueueKey,
    /// How many attempts in a row have failed.
    pub failures: u32,
    /// How many of those `failures` were caused by the row itself, and not by an outage.
    pub own_failures: u32,
}

impl fmt::Display for QueueKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A job holds only ids, and reads the rest when it runs. So running it early or twice is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Job {
    /// Plays the computer's turn, or gives its answer to an offer.
    PlayTurn(GameId),
    /// Pings a player, marks the move as overdue, or closes an abandoned game.
    CheckClock(GameId),
    /// Ends a tournament's game on time. The job is scheduled only once the overdue board has been
    /// shown, which proves that the mover could have played.
    Forfeit(GameId),
    Review(GameRequest),
    Replay(GameRequest),
    SharedReplay(GameRequest),
    /// Draws an animation of the moves with these indexes.
    Watch(GameRequest, Range<usize>),
    /// Analyses a position, and offers these other readings of it.
    Analysis(Requester, AnalysisPosition, Vec<Reading>),
    /// Takes a tournament's next step: opens it, pairs a round, ends it or calls off its games.
    AdvanceTournament(TournamentId),
    /// Redraws the boards of a finished tournament, so that they show `Rematch`.
    OfferRematches(TournamentId),
    /// Pings a channel's subscribers shortly before its tournament starts.
    RemindSubscribers(TournamentId),
    DailyPost(GuildId),
    EndSeason(GuildId),
    /// Updates the count of solvers on the daily post of the day that starts at `midnight`.
    CountSolvers {
        guild: GuildId,
        midnight: Timestamp,
    },
    /// Deletes expired rows.
    Prune,
}

/// A user who is waiting for a slow answer. The answer replaces the reply that `token` made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Requester {
    pub interaction: u64,
    pub user: UserId,
    pub token: InteractionToken,
    pub language: Language,
}

/// A request for a game's review, replay or animation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRequest {
    #[serde(flatten)]
    pub requester: Requester,
    pub game: GameId,
    /// The server where the user asked, and their name there. Only a shared replay sets this.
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
            | Self::Analysis(requester, ..) => format!("{kind}:{}", requester.interaction),
            Self::AdvanceTournament(tournament)
            | Self::OfferRematches(tournament)
            | Self::RemindSubscribers(tournament) => {
                format!("{kind}:{}", tournament.0)
            }
            Self::DailyPost(guild) | Self::EndSeason(guild) => format!("{kind}:{}", guild.0),
            Self::CountSolvers { guild, midnight } => format!("{kind}:{}:{}", guild.0, midnight.0),
            Self::Prune => kind.to_owned(),
        })
    }

    /// The user who is waiting for this job's result, if anyone is.
    pub fn requester(&self) -> Option<&Requester> {
        match self {
            Self::Review(request)
            | Self::Replay(request)
            | Self::SharedReplay(request)
            | Self::Watch(request, _) => Some(&request.requester),
            Self::Analysis(requester, ..) => Some(requester),
            _ => None,
        }
    }
}
