//! What a member and the bot may do in a channel.

use super::{DAY, Timestamp};

/// Why the bot cannot post in a channel. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    ChannelGone,
    CannotView,
    CannotSend,
    CannotSendInThread,
    /// For another reason, such as a locked thread.
    Refused,
    /// Discord takes even the plainest form for invalid, or AutoMod blocks it.
    Rejected,
}

/// An obstacle, and since when the bot has met one there.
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

    /// An `earlier` pause goes on, whatever its obstacle was.
    pub fn after(earlier: Option<Self>, obstacle: Obstacle, now: Timestamp) -> Self {
        Self { obstacle, since: earlier.map_or(now, |pause| pause.since) }
    }

    /// Whether it is time to give up on the channel.
    pub fn is_final(self, now: Timestamp) -> bool {
        self.obstacle == Obstacle::ChannelGone || self.since + DAY * Self::MAX_DAYS <= now
    }
}
