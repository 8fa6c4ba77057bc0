//! Answering a tap or a command: who sees the answer, how it is deferred, and the token to send it by.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Timestamp;

/// Discord's 15 minutes, less the time that a request may take.
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60 - 15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

/// What to tell Discord if an answer is slow.
///
/// Whatever may give a game a new message must use `NewMessage`, because only then can the message
/// be found again from the token alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    /// A new message will follow, most likely for this audience.
    NewMessage(Audience),
    /// The tapped message will change, or a follow-up will come.
    Silent,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct InteractionToken {
    pub secret: String,
    pub expires_at: Timestamp,
}

/// A token that can edit one message, and post beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MessageToken {
    /// The token's callback made or answered the message.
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
