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
    /// A tournament's card: the message that shows its sign-up and, later, its standings.
    Card(TournamentId),
    Podium(TournamentId),
    /// The post that pings a channel's subscribers before a tournament starts.
    Reminder(TournamentId),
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
    /// The newest token that is known to be able to edit the message.
    pub token: Option<MessageToken>,
    /// A newer token, which works only if Discord has received its interaction's callback.
    pub unconfirmed_token: Option<MessageToken>,
    /// Until this time, a request that timed out may still arrive and overwrite a newer edit.
    pub doubt_until: Option<Timestamp>,
    pub pause: Option<SendPause>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MessageGoal {
    /// The message has yet to be posted.
    Post(Post),
    /// The message is to be edited to show its subject's stored state.
    Show(MessageId),
    /// The message is to be deleted, because a newer one has replaced it.
    Remove(MessageId),
}

impl Subject {
    pub fn queue(self) -> Queue {
        match self {
            Self::Board(_) | Self::Card(_) | Self::Podium(_) | Self::Reminder(_) => Queue::Messages,
            Self::DailyPost { .. } | Self::SeasonPodium { .. } => Queue::Bulk,
        }
    }

    pub fn key_of_message(self, message: MessageId) -> QueueKey {
        QueueKey(format!("{self}/{}", message.0))
    }

    /// The same subject and `number` give the same key, so a post cannot be queued twice.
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
            Self::Reminder(tournament) => write!(f, "reminder:{}", tournament.0),
            Self::SeasonPodium { guild, number, .. } => write!(f, "season:{}:{number}", guild.0),
            Self::DailyPost { guild, midnight } => write!(f, "daily:{}:{}", guild.0, midnight.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub purpose: PostPurpose,
    pub ping: Option<Ping>,
    /// For a rematch: the previous game, whose tokens can post follow-ups in the same channel.
    pub beside: Option<GameId>,
    /// For a game that moves to another server: its player, with their name in that server.
    pub player: Option<Member>,
    pub placeholder: Option<Placeholder>,
    /// A request that may have posted the message. It is stored first, to prevent a duplicate.
    pub attempt: Option<PostAttempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PostPurpose {
    /// The subject needs a message, unless it gets one other than `replaces` first.
    Show { replaces: Option<MessageId> },
    /// The board is posted again in order to ping someone, because an edit notifies nobody.
    Ping,
}

/// A "thinking…" reply that could not become the message, and is deleted once that is posted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placeholder {
    pub message: MessageId,
    pub token: InteractionToken,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PostAttempt {
    /// The reply to an interaction. The token can look the message up afterwards.
    Reply(InteractionToken),
    /// A post in the channel. Discord ignores a repeat with the same nonce.
    Channel { nonce: String, first_at: Timestamp },
    /// A follow-up to an interaction. Follow-ups have no nonce, so this attempt is never repeated.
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
