//! What users and servers have chosen.

use std::time::Duration;

use crate::chat::{ChannelId, DAY, GuildId, Language, Obstacle, SendPause, Timestamp, Zone};
use crate::game::{Difficulty, GameOptions, Version};
use crate::records::Season;

/// The variants' names are stored in the database, and appear in button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    #[default]
    Emoji,
    /// Words only, for screen readers. `Text` sorts last, so `max` picks it if a player wants it.
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub style: BoardStyle,
    /// `None` means that the user's Discord locale is used.
    pub language: Option<Language>,
    pub mutes_challenges: bool,
    /// Mutes every ping except challenges: turns, nudges, reminders, results and offers.
    pub mutes_turns: bool,
}

/// The choices for a game against the computer. The menu's `Play` repeats the latest ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickerChoices {
    pub options: GameOptions,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub version: Version,
    pub season: Season,
    pub language: Option<Language>,
    /// The server's locale, as Discord last reported it. Discord's default locale is stored as
    /// `None`, because it does not show that anyone chose English.
    pub locale: Option<Language>,
    pub zone: Zone,
    pub daily: Option<DailyPostSchedule>,
    /// `None` if only a manager closes a season.
    pub season_schedule: Option<SeasonSchedule>,
    /// Only a manager may open a tournament.
    pub restricts_tournaments: bool,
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
            restricts_tournaments: false,
        }
    }

    /// The language of daily posts, weekly tournaments and podiums. `asked_in`, the language of the
    /// manager who scheduled them, is the last resort.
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
    /// The hour of the post, in the server's time zone.
    pub hour: u8,
    /// The language of the manager who turned the post on.
    pub language: Language,
    /// `None` once the posts have stopped for good.
    pub next_at: Option<Timestamp>,
    /// Set while the bot cannot post in the channel.
    pub pause: Option<SendPause>,
}

impl DailyPostSchedule {
    /// Makes a schedule whose first post is due at once.
    pub fn new(channel: ChannelId, hour: u8, language: Language, now: Timestamp) -> Self {
        Self { channel, hour, language, next_at: Some(now), pause: None }
    }

    /// Returns whether today's post is due, and if so moves the schedule on to tomorrow. Posts for
    /// earlier days that an outage missed are skipped.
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

    /// Recomputes the next post's time, on the same day, after the hour or the zone has changed.
    pub fn reschedule(&mut self, zone: &Zone) {
        self.next_at = self.next_at.map(|at| zone.next_hour(self.hour, at.midnight()));
    }

    /// Records a failed post. Tomorrow's is still tried, unless the pause is final.
    pub fn record_obstacle(&mut self, obstacle: Obstacle, now: Timestamp) {
        let pause = SendPause::after(self.pause, obstacle, now);
        self.pause = Some(pause);
        if pause.is_final(now) {
            self.next_at = None;
        }
    }
}

/// The variants' names are stored in the database, and are the values of a command's option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SeasonLength {
    Month,
    Quarter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonSchedule {
    pub length: SeasonLength,
    /// The channel in which each season's podium is posted.
    pub channel: ChannelId,
    /// The language of the manager who set the schedule.
    pub language: Language,
    pub ends_at: Timestamp,
}

impl SeasonLength {
    /// The end of the month or quarter that contains `now`.
    pub fn next_end(self, zone: &Zone, now: Timestamp) -> Timestamp {
        let months = match self {
            Self::Month => 1,
            Self::Quarter => 3,
        };
        zone.next_period(months, now + Duration::from_secs(1))
    }
}

impl SeasonSchedule {
    /// Recomputes the end for a new time zone, on the same date, so that no season is closed twice.
    /// Searching from three days earlier covers any difference between zones.
    pub fn reschedule(&mut self, zone: &Zone) {
        self.ends_at = self.length.next_end(zone, self.ends_at - DAY * 3);
    }
}
