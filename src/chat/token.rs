//! The tokens that come with taps and commands, and that reach messages for a while.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{MessageId, Timestamp};

/// Discord's 15 minutes, less the time that a request may take.
const LIFE: Duration = Duration::from_secs(15 * 60 - 15);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct InteractionToken {
    pub secret: String,
    pub expires_at: Timestamp,
}

/// A token, and the message that it can edit. It can also post beside that message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageToken {
    pub token: InteractionToken,
    pub message: MessageId,
    /// The token's callback made or answered the message. Otherwise it is a follow-up.
    pub is_original: bool,
    /// The callback is known to have landed. If it never did, the token is dead.
    pub is_acknowledged: bool,
}

impl InteractionToken {
    pub fn new(secret: String, now: Timestamp) -> Self {
        Self { secret, expires_at: Self::expiry(now) }
    }

    pub fn expiry(received_at: Timestamp) -> Timestamp {
        received_at + LIFE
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
