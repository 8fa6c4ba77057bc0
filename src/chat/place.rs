//! Discord's users, servers, channels and messages, and what the bot may do in a channel.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{DAY, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuildId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ChannelId(pub u64);

/// Ids grow with time, so a later message has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MessageId(pub u64);

/// What the bot may do in a channel without an interaction's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Access {
    None,
    /// The bot may edit and delete its own messages, but not post.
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
    /// A channel in which the bot posts unprompted, with no interaction to reply to.
    pub fn for_posts(guild: GuildId, channel: ChannelId) -> Self {
        Self { guild: Some(guild), channel, access: Access::Post }
    }

    /// Whether this is a DM with the bot. In any other DM, the bot's access is `None`.
    pub fn is_bots_dm(self) -> bool {
        self.guild.is_none() && self.access != Access::None
    }
}

impl MessageId {
    /// The high bits of a Discord id are the milliseconds since the start of 2015.
    pub fn posted_at(self) -> Timestamp {
        const START_OF_2015: Timestamp = Timestamp(1_420_070_400);
        START_OF_2015 + Duration::from_millis(self.0 >> 22)
    }
}

impl MessageRef {
    /// A private message can be edited only with an interaction's token, so its access is `None`.
    pub fn new(id: MessageId, place: Place, is_private: bool) -> Self {
        let access = if is_private { Access::None } else { place.access };
        Self { id, place: Place { access, ..place } }
    }
}

/// Why the bot cannot post in a channel. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    ChannelGone,
    CannotView,
    CannotSend,
    CannotSendInThread,
    /// Discord refuses for another reason, such as a locked thread.
    Refused,
    /// Discord rejects even the plain-text form of the message as invalid, or AutoMod blocks it.
    Rejected,
}

/// Sends to a channel are paused: why, and since when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SendPause {
    pub obstacle: Obstacle,
    pub since: Timestamp,
}

/// What a member and the bot may do where an interaction happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rights {
    /// The member has Manage Server.
    pub is_manager: bool,
    /// `None` if the bot may post there.
    pub obstacle: Option<Obstacle>,
    /// `None` where no thread can be started at all.
    pub threads: Option<ThreadRights>,
    /// The bot lacks Embed Links.
    pub drops_embeds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreadRights {
    pub create: bool,
    pub send: bool,
    pub read_history: bool,
}

impl Rights {
    pub fn may_start_thread(self) -> bool {
        self.threads.is_some_and(|may| may.create && may.send && may.read_history)
    }
}

impl SendPause {
    const MAX_DAYS: u32 = 14;

    /// Records an obstacle. If sends were paused already, the pause keeps its `earlier` start.
    pub fn after(earlier: Option<Self>, obstacle: Obstacle, now: Timestamp) -> Self {
        Self { obstacle, since: earlier.map_or(now, |pause| pause.since) }
    }

    /// Whether it is time to give up on the channel.
    pub fn is_final(self, now: Timestamp) -> bool {
        self.obstacle == Obstacle::ChannelGone || self.since + DAY * Self::MAX_DAYS <= now
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UserId(pub u64);

impl UserId {
    /// The player in the terminal. No Discord account has this id.
    pub const TERMINAL: Self = Self(0);
}

/// A user, with their display name in the server where the game is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: UserId,
    pub name: String,
}
