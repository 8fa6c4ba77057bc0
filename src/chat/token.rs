//! The tokens that come with taps and commands, and that reach messages for a while.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Timestamp;

/// Discord's 15 minutes, less the time that a request may take.
const LIFE: Duration = Duration::from_secs(15 * 60 - 15);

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

impl MessageToken {
    pub fn interaction(&self) -> &InteractionToken {
        let (Self::Original(token) | Self::FollowUp(token)) = self;
        token
    }
}

impl InteractionToken {
    pub fn new(secret: String, now: Timestamp) -> Self {
        Self { secret, expires_at: now + LIFE }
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
