//! Where a game is shown.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuildId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChannelId(pub u64);

/// A later message has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MessageId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` in a direct message.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// Whether the bot can see the channel, and so edit its messages there at any time.
    pub reachable: bool,
}
