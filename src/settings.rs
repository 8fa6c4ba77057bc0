//! What users and servers have chosen.

use std::time::Duration;

use crate::chat::{ChannelId, DAY, GuildId, Language, Obstacle, SendPause, Timestamp, Zone};
use crate::game::Version;
use crate::records::Season;

/// The names are stored, and are part of button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    #[default]
    Emoji,
    /// Words alone, for a screen reader. It is the greater, so it wins when players differ.
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub style: BoardStyle,
    /// `None` follows their Discord locale.
    pub language: Option<Language>,
    pub mutes_challenges: bool,
    /// Every other ping: turns, nudges, reminders, ends and offers.
    pub mutes_turns: bool,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPostSchedule {
    pub channel: ChannelId,
    /// In the server's zone.
    pub hour: u8,
    /// That of the manager who asked for it.
    pub language: Language,
    /// `None` once the posts have stopped for good.
    pub next_at: Option<Timestamp>,
    /// Why the latest posts could not be made, if they could not.
    pub pause: Option<SendPause>,
}

impl DailyPostSchedule {
    /// Its first post is due at once.
    pub fn new(channel: ChannelId, hour: u8, language: Language, now: Timestamp) -> Self {
        Self { channel, hour, language, next_at: Some(now), pause: None }
    }

    /// Says whether today's post is to be made now, and then waits for the next. A day that an
    /// outage has taken whole is not made up for.
    pub fn take_due(&mut self, zone: &Zone, now: Timestamp) -> bool {
        let Some(mut due_at) = self.next_at else { return false };
        if due_at < now.midnight() {
            due_at = zone.next_hour(self.hour, now.midnight());
        }
        let is_due = due_at <= now;
        if is_due {
            due_at = zone.next_hour(self.hour, now.midnight() + DAY);
        }
        self.next_at = Some(due_at);
        is_due
    }

    /// For after the hour or the zone has changed. The same puzzle is still next.
    pub fn reschedule(&mut self, zone: &Zone) {
        self.next_at = self.next_at.map(|at| zone.next_hour(self.hour, at.midnight()));
    }

    /// The next day's post is still tried, unless there is no hope for it.
    pub fn record_obstacle(&mut self, obstacle: Obstacle, now: Timestamp) {
        let pause = SendPause::after(self.pause, obstacle, now);
        self.pause = Some(pause);
        if pause.is_final(now) {
            self.next_at = None;
        }
    }
}

/// The names are stored, and are the values of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SeasonLength {
    Month,
    Quarter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonSchedule {
    pub length: SeasonLength,
    /// Where each podium is posted.
    pub channel: ChannelId,
    /// That of the manager who asked for it.
    pub language: Language,
    pub ends_at: Timestamp,
}

impl SeasonLength {
    /// The end of the month or quarter that it is `now`.
    pub fn next_end(self, zone: &Zone, now: Timestamp) -> Timestamp {
        let months = match self {
            Self::Month => 1,
            Self::Quarter => 3,
        };
        zone.next_period(months, now + Duration::from_secs(1))
    }
}

impl SeasonSchedule {
    /// For after the zone has changed. The season ends on the same date as before, so that none
    /// is closed twice. No two zones are three days apart.
    pub fn reschedule(&mut self, zone: &Zone) {
        self.ends_at = self.length.next_end(zone, self.ends_at - DAY * 3);
    }
}
