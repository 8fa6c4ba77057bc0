//! What a member and the bot may do in a channel.

/// Why the bot cannot post in a channel. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    ChannelGone,
    CannotView,
    CannotSend,
    CannotSendInThread,
    /// For another reason, such as a locked thread or AutoMod.
    Refused,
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
