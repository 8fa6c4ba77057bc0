//! A message that the bot keeps up to date, or has yet to post.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{ProcessId, Queue, QueueKey};
use crate::chat::{
    GuildId, InteractionToken, Language, Member, MessageId, MessageToken, Place, SendPause,
    Timestamp,
};
use crate::game::{GameId, Ping, TournamentId};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub purpose: PostPurpose,
    pub ping: Option<Ping>,
    /// For a rematch: the game before, whose tokens can post in the same channel.
    pub beside: Option<GameId>,
    /// For a game that moves to another server: its player, by their name there.
    pub player: Option<Member>,
    pub placeholder: Option<Placeholder>,
    /// A request that may have made the message. It is stored before it is sent.
    pub attempt: Option<PostAttempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PostPurpose {
    /// The subject needs a message, for as long as it has none but the one that this `replaces`.
    Show { replaces: Option<MessageId> },
    /// No edit notifies anyone, so a board is posted anew while it has someone to ping.
    Ping,
}

/// A "thinking" reply that could not become the message. It is removed once the post is done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placeholder {
    pub message: MessageId,
    pub token: InteractionToken,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PostAttempt {
    /// The answer to an interaction, whose token can look the message up.
    Reply(InteractionToken),
    /// A post in the channel. Sent again with the same nonce, it makes no second message.
    Channel { nonce: String, first_at: Timestamp },
    /// It has no nonce, so it is never repeated.
    FollowUp,
}

impl Post {
    /// A subject's first message.
    pub fn first() -> Self {
        Self::replacing(None)
    }

    pub fn replacing(replaces: Option<MessageId>) -> Self {
        Self {
            purpose: PostPurpose::Show { replaces },
            ping: None,
            beside: None,
            player: None,
            placeholder: None,
            attempt: None,
        }
    }

    pub fn for_ping(ping: Ping) -> Self {
        Self { purpose: PostPurpose::Ping, ping: Some(ping), ..Self::first() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub interaction: u64,
    pub token: InteractionToken,
    pub place: Place,
}

impl Reply {
    /// The key of the post that this reply makes.
    pub fn key(&self, subject: Subject) -> QueueKey {
        subject.key_of_post(self.interaction)
    }
}
