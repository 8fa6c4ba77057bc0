//! A message that the bot keeps on screen, or has yet to post.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Post, ProcessId, Queue, QueueKey};
use crate::chat::{GuildId, Language, MessageId, MessageToken, Place, SendPause, Timestamp};
use crate::game::{GameId, TournamentId};

/// What a message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Board(GameId),
    /// A tournament's sign-up, which becomes its standings.
    Card(TournamentId),
    Podium(TournamentId),
    SeasonPodium {
        guild: GuildId,
        number: u32,
        language: Language,
    },
    DailyPost {
        guild: GuildId,
        midnight: Timestamp,
    },
}

/// A row of the `messages` table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageRow {
    pub key: QueueKey,
    pub subject: Subject,
    pub place: Place,
    pub goal: MessageGoal,
    /// The process that holds the lease.
    pub owner: Option<ProcessId>,
    /// The newest token that is known to reach the message.
    pub token: Option<MessageToken>,
    /// A newer one, which works only if its callback has landed.
    pub unconfirmed_token: Option<MessageToken>,
    /// A send whose outcome is unknown may land until then.
    pub doubt_until: Option<Timestamp>,
    pub pause: Option<SendPause>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageGoal {
    /// There is no message yet.
    Post(Post),
    /// The message is to show its subject as that is stored now.
    Show(MessageId),
    /// A newer message has taken this one's place.
    Remove(MessageId),
}

impl Subject {
    pub fn queue(self) -> Queue {
        match self {
            Self::Board(_) | Self::Card(_) | Self::Podium(_) => Queue::Messages,
            Self::DailyPost { .. } | Self::SeasonPodium { .. } => Queue::Bulk,
        }
    }

    pub fn key_of_message(self, message: MessageId) -> QueueKey {
        QueueKey(format!("{self}/{}", message.0))
    }

    /// Posts of one subject with the same `number` are one post.
    pub fn key_of_post(self, number: u64) -> QueueKey {
        QueueKey(format!("{self}/post-{number}"))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(game) => write!(f, "board:{}", game.0),
            Self::Card(tournament) => write!(f, "card:{}", tournament.0),
            Self::Podium(tournament) => write!(f, "podium:{}", tournament.0),
            Self::SeasonPodium { guild, number, .. } => write!(f, "season:{}:{number}", guild.0),
            Self::DailyPost { guild, midnight } => write!(f, "daily:{}:{}", guild.0, midnight.0),
        }
    }
}
