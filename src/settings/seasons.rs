//! When a server's seasons close by themselves.

use std::time::Duration;

use crate::chat::{ChannelId, DAY, Language, Timestamp, Zone};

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
