//! A message that has yet to be made, and how far the making has come.

use serde::{Deserialize, Serialize};

use crate::chat::{InteractionToken, Member, MessageId, Timestamp};
use crate::game::{GameId, Ping};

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
