//! What a server's managers have chosen.

use super::{DailyPostSchedule, SeasonSchedule};
use crate::chat::{ChannelId, GuildId, Language, Timestamp, Zone};
use crate::game::Version;
use crate::records::Season;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub version: Version,
    pub season: Season,
    pub language: Option<Language>,
    /// What Discord last said that it is set to. `None` for the default, which says nothing of it.
    pub locale: Option<Language>,
    pub zone: Zone,
    pub daily: Option<DailyPostSchedule>,
    /// `None` if only a manager closes a season.
    pub season_schedule: Option<SeasonSchedule>,
}

impl Server {
    pub fn new(guild: GuildId) -> Self {
        Self {
            version: Version::default(),
            season: Season { guild, number: 1 },
            language: None,
            locale: None,
            zone: Zone::default(),
            daily: None,
            season_schedule: None,
        }
    }

    /// For what the bot posts by the calendar, which a manager once `asked_in` that language.
    pub fn language_for_scheduled_posts(&self, asked_in: Language) -> Language {
        self.language.or(self.locale).unwrap_or(asked_in)
    }

    pub fn set_zone(&mut self, zone: Zone) {
        if let Some(daily) = &mut self.daily {
            daily.reschedule(&zone);
        }
        if let Some(schedule) = &mut self.season_schedule {
            schedule.reschedule(&zone);
        }
        self.zone = zone;
    }

    pub fn daily_in(&self, channel: ChannelId) -> Option<DailyPostSchedule> {
        self.daily.filter(|daily| daily.channel == channel)
    }

    pub fn season_ends_at(&self) -> Option<Timestamp> {
        Some(self.season_schedule?.ends_at)
    }

    pub fn next_post_at(&self) -> Option<Timestamp> {
        self.daily?.next_at
    }
}
