//! What a server's managers have chosen.

use super::DailyPost;
use crate::chat::{ChannelId, GuildId, Language, Timestamp, Zone};
use crate::game::Version;
use crate::records::Season;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub version: Version,
    pub season: Season,
    pub language: Option<Language>,
    pub zone: Zone,
    pub daily: Option<DailyPost>,
}

impl Server {
    pub fn new(guild: GuildId) -> Self {
        Self {
            version: Version::default(),
            season: Season { guild, number: 1 },
            language: None,
            zone: Zone::default(),
            daily: None,
        }
    }

    pub fn move_to(&mut self, zone: Zone) {
        if let Some(daily) = &mut self.daily {
            daily.reschedule(&zone);
        }
        self.zone = zone;
    }

    pub fn daily_in(&self, channel: ChannelId) -> Option<DailyPost> {
        self.daily.filter(|daily| daily.channel == channel)
    }

    pub fn next_post_at(&self) -> Option<Timestamp> {
        self.daily?.next_at
    }
}
