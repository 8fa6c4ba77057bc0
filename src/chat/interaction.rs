//! Answering a tap or a command: who sees the answer, how it is deferred, and the token to send it by.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Timestamp;

/// Discord's tokens last 15 minutes. The last 15 s are left for a request in flight.
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60 - 15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

/// How to acknowledge an interaction whose answer is slow.
///
/// A handler that may post a game's board must use `NewMessage`, because only then can the message
/// be looked up by the token after a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    /// Shows "thinking…" to this audience, until the new message replaces it.
    NewMessage(Audience),
    /// Shows nothing. The tapped message will be edited, or a follow-up sent.
    Silent,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct InteractionToken {
    pub secret: String,
    pub expires_at: Timestamp,
}

/// An interaction's token, which can edit one message and post follow-ups in the same channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MessageToken {
    /// The message is the interaction's original response, or the message whose button was tapped.
    Original(InteractionToken),
    FollowUp(InteractionToken),
}

impl Audience {
    pub fn of(is_private: bool) -> Self {
        if is_private { Self::Caller } else { Self::Everyone }
    }
}

impl MessageToken {
    pub fn interaction(&self) -> &InteractionToken {
        let (Self::Original(token) | Self::FollowUp(token)) = self;
        token
    }
}

impl InteractionToken {
    pub fn new(secret: String, now: Timestamp) -> Self {
        Self { secret, expires_at: now + TOKEN_LIFETIME }
    }

    pub fn has_expired(&self, now: Timestamp) -> bool {
        self.expires_at <= now
    }
}

impl fmt::Debug for InteractionToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("InteractionToken(hidden)")
    }
}
