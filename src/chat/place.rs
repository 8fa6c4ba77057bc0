//! Servers, channels and messages.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuildId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChannelId(pub u64);

/// A later message has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MessageId(pub u64);

/// What the bot may do in a channel without an interaction's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Access {
    None,
    /// Edit and delete its own messages.
    Edit,
    Post,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` in a direct message.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub access: Access,
}

/// One of the bot's messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageRef {
    pub id: MessageId,
    pub place: Place,
}

impl Place {
    /// A channel in which the bot posts by itself.
    pub fn for_posts(guild: GuildId, channel: ChannelId) -> Self {
        Self { guild: Some(guild), channel, access: Access::Post }
    }

    /// The only direct messages that the bot has access to are its own.
    pub fn is_bots_dm(self) -> bool {
        self.guild.is_none() && self.access != Access::None
    }
}

impl MessageId {
    /// An id begins with the milliseconds since the start of 2015.
    pub fn posted_at(self) -> Timestamp {
        const START_OF_2015: Timestamp = Timestamp(1_420_070_400);
        START_OF_2015 + Duration::from_millis(self.0 >> 22)
    }
}

impl MessageRef {
    /// Only an interaction's token reaches a private message, whatever the channel allows.
    pub fn new(id: MessageId, place: Place, is_private: bool) -> Self {
        let access = if is_private { Access::None } else { place.access };
        Self { id, place: Place { access, ..place } }
    }
}
