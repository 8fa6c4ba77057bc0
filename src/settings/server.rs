//! What a server's managers have chosen.

use std::time::Duration;

use crate::chat::{ChannelId, DAY, GuildId, Language, Obstacle, Timestamp};
use crate::game::Version;
use crate::records::Season;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub version: Version,
    pub season: Season,
    pub language: Option<Language>,
    pub daily: Option<DailyPost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPost {
    pub channel: ChannelId,
    /// In UTC.
    pub hour: u8,
    /// That of the manager who asked for it.
    pub language: Language,
    pub next_at: Timestamp,
    /// When the latest post in that channel was made.
    pub posted_at: Option<Timestamp>,
    /// Why the posts have stopped, if they have.
    pub obstacle: Option<Obstacle>,
}

impl Server {
    pub fn new(guild: GuildId) -> Self {
        Self {
            version: Version::default(),
            season: Season { guild, number: 1 },
            language: None,
            daily: None,
        }
    }
}

impl DailyPost {
    /// Its first post is due at once.
    pub fn new(channel: ChannelId, hour: u8, language: Language, now: Timestamp) -> Self {
        Self { channel, hour, language, next_at: now, posted_at: None, obstacle: None }
    }

    pub fn is_done_for(self, now: Timestamp) -> bool {
        self.posted_at.map(Timestamp::midnight) == Some(now.midnight())
    }

    pub fn posted(self, at: Timestamp) -> Self {
        let next_at = at.midnight() + DAY + Duration::from_hours(self.hour.into());
        Self { next_at, posted_at: Some(at), ..self }
    }
}
