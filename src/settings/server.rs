//! What a server's managers have chosen.

use std::time::Duration;

use crate::chat::{ChannelId, DAY, GuildId, Language, Obstacle, Pause, Timestamp};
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
    /// `None` once the posts have stopped for good.
    pub next_at: Option<Timestamp>,
    /// Why the latest posts could not be made, if they could not.
    pub pause: Option<Pause>,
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

    pub fn daily_in(&self, channel: ChannelId) -> Option<DailyPost> {
        self.daily.filter(|daily| daily.channel == channel)
    }

    pub fn next_post_at(&self) -> Option<Timestamp> {
        self.daily?.next_at
    }
}

impl DailyPost {
    /// Its first post is due at once.
    pub fn new(channel: ChannelId, hour: u8, language: Language, now: Timestamp) -> Self {
        Self { channel, hour, language, next_at: Some(now), pause: None }
    }

    pub fn is_due(self, now: Timestamp) -> bool {
        self.next_at.is_some_and(|at| at <= now)
    }

    pub fn wait_for_tomorrow(&mut self, now: Timestamp) {
        self.next_at = Some(now.midnight() + DAY + Duration::from_hours(self.hour.into()));
    }

    /// The next day's post is still tried, unless there is no hope for it.
    pub fn note_obstacle(&mut self, obstacle: Obstacle, now: Timestamp) {
        let pause = Pause::after(self.pause, obstacle, now);
        self.pause = Some(pause);
        if pause.is_final(now) {
            self.next_at = None;
        }
    }
}
