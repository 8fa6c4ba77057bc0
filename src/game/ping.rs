//! A ping, which brings a player back to a duel.

use serde::{Deserialize, Serialize};

use super::Revision;
use crate::chat::Timestamp;
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    #[serde(with = "SideName")]
    pub side: Side,
    pub occasion: PingReason,
    pub at: Timestamp,
    pub revision: Revision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PingReason {
    Challenge,
    /// A tournament's game has begun. It pings both players.
    Pairing,
    Turn,
    Nudge,
    Reminder,
    /// The player who waits may claim the win on time.
    Claim,
    Takeback,
    End,
    RematchOffer,
}

/// [`Side`] is public, and the API promises no serde traits.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    Blue,
    Red,
}
