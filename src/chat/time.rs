//! Moments in time, and scheduling by a time zone's local time. The zone database is built in.

use std::ops::{Add, Range, Sub};
use std::time::Duration;

use jiff::civil::{DateTime, date};
use jiff::tz::{self, TimeZone};
use jiff::{Span, ToSpan};
use serde::{Deserialize, Serialize};

pub const DAY: Duration = Duration::from_hours(24);
/// The hours of a day.
pub const HOURS: Range<u8> = 0..24;

/// Whole seconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// The time since `earlier`, or zero if `earlier` is in the future.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_secs((self.0 - earlier.0).try_into().unwrap_or(0))
    }

    /// The start of this moment's day, in UTC.
    pub fn midnight(self) -> Self {
        Self(self.0 - self.0.rem_euclid(DAY.as_secs().cast_signed()))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add_unsigned(span.as_secs()))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub_unsigned(span.as_secs()))
    }
}

/// The zones that autocomplete offers before anything is typed.
const WELL_KNOWN: [&str; 16] = [
    "UTC",
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/Chicago",
    "America/New_York",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Madrid",
    "Europe/Paris",
    "Europe/Moscow",
    "Africa/Lagos",
    "Asia/Kolkata",
    "Asia/Jakarta",
    "Asia/Tokyo",
    "Australia/Sydney",
];

/// The variants' names are the values of a command's option, and appear in button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

/// A time zone. When the clocks go forward, 02:30 becomes 03:30. When they go back and 02:30 comes
/// twice, the first one is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// Looks up an IANA name such as `Europe/Berlin`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let zone = TimeZone::get(&normalise(name)).ok()?;
        zone.iana_name().is_some().then_some(Self(zone))
    }

    /// Like [`Self::named`], but also takes a city such as `Berlin`, if only one zone has that name.
    pub fn typed(text: &str) -> Option<Self> {
        if let Some(zone) = Self::named(text) {
            return Some(zone);
        }
        let ending = format!("/{}", normalise(text));
        let mut cities = Self::suggestions(text);
        cities.retain(|name| name.to_lowercase().ends_with(&ending));
        let [only] = &cities[..] else { return None };
        Self::named(only)
    }

    /// The zone names that contain `typed`. Zones whose city starts with `typed` come first.
    pub fn suggestions(typed: &str) -> Vec<String> {
        let typed = normalise(typed);
        if typed.is_empty() {
            return WELL_KNOWN.map(str::to_owned).into();
        }
        let mut names: Vec<String> = tz::db().available().map(|name| name.to_string()).collect();
        names.retain(|name| name.to_lowercase().contains(&typed));
        names.sort_by_cached_key(|name| {
            let city = name.rsplit('/').next().unwrap_or_default().to_lowercase();
            (!city.starts_with(&typed), name.clone())
        });
        names
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn hour_at(&self, time: Timestamp) -> u8 {
        self.local(time).hour().cast_unsigned()
    }

    /// The local time, such as `14:05`.
    pub fn time_of_day(&self, time: Timestamp) -> String {
        self.local(time).strftime("%H:%M").to_string()
    }

    /// The first time at or after `earliest` at which the local clock strikes `hour`.
    pub fn next_hour(&self, hour: u8, earliest: Timestamp) -> Timestamp {
        let midnight = self.local(earliest).start_of_day();
        self.first_in_series(midnight.saturating_add(i64::from(hour).hours()), 1.day(), earliest)
    }

    /// Like [`Self::next_hour`], but on this `day` of the week.
    pub fn next_hour_on(&self, day: Weekday, hour: u8, earliest: Timestamp) -> Timestamp {
        let midnight = self.local(earliest).start_of_day();
        let days_ahead = day as i8 - midnight.weekday().to_monday_zero_offset();
        let in_this_week = midnight.saturating_add(days_ahead.days());
        let first = in_this_week.saturating_add(i64::from(hour).hours());
        self.first_in_series(first, 1.week(), earliest)
    }

    /// The first time at or after `earliest` with the local weekday and time of day of `model`.
    pub fn next_weekly(&self, model: Timestamp, earliest: Timestamp) -> Timestamp {
        self.first_in_series(self.local(model), 1.week(), earliest)
    }

    /// The first start of a period at or after `earliest`. Periods last `months`, from January.
    pub fn next_period(&self, months: u8, earliest: Timestamp) -> Timestamp {
        let new_year = date(self.local(earliest).year(), 1, 1).at(0, 0, 0, 0);
        self.first_in_series(new_year, i64::from(months).months(), earliest)
    }

    fn local(&self, time: Timestamp) -> DateTime {
        self.0.to_datetime(jiff::Timestamp::from_second(time.0).unwrap_or(jiff::Timestamp::MAX))
    }

    fn first_in_series(&self, first: DateTime, every: Span, earliest: Timestamp) -> Timestamp {
        let times = first.series(every).filter_map(|local| self.0.to_timestamp(local).ok());
        let found = times.map(|time| Timestamp(time.as_second())).find(|&time| time >= earliest);
        // The calendar ends with the year 9999.
        found.unwrap_or(Timestamp(i64::MAX))
    }
}

/// People type "new york" for `New_York`.
fn normalise(typed: &str) -> String {
    typed.trim().to_lowercase().replace(' ', "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(time: &str) -> Timestamp {
        Timestamp(time.parse::<jiff::Timestamp>().unwrap().as_second())
    }

    #[test]
    fn a_name_is_found_in_any_letter_case() {
        let found = |typed| Zone::typed(typed).map(|zone| zone.name().to_owned());
        for typed in ["America/New_York", "AMERICA/NEW_YORK", " america/new york ", "New York"] {
            assert_eq!(found(typed).as_deref(), Some("America/New_York"));
        }
        assert_eq!(found("utc").as_deref(), Some("UTC"));
        for typed in ["", "York", "Mars/Olympus", "Etc/Unknown", "+02:00", "../../etc/passwd"] {
            assert_eq!(found(typed), None, "{typed}");
        }
    }

    #[test]
    fn suggestions_are_names_and_the_city_that_begins_so_is_first() {
        assert_eq!(Zone::suggestions("lond"), ["Europe/London"]);
        assert_eq!(Zone::suggestions("LA")[0], "Africa/Lagos");
        for name in Zone::suggestions("").into_iter().chain(Zone::suggestions("a")) {
            assert_eq!(Zone::named(&name).unwrap().name(), name);
        }
    }

    #[test]
    fn an_hour_that_is_skipped_or_repeated_comes_once() {
        let berlin = Zone::named("Europe/Berlin").unwrap();
        let next = |earliest| berlin.next_hour(2, at(earliest));
        assert_eq!(next("2027-03-28T00:00Z"), at("2027-03-28T03:00+02"));
        assert_eq!(next("2027-10-30T12:00Z"), at("2027-10-31T02:00+02"));
        assert_eq!(next("2027-10-31T02:01+02"), at("2027-11-01T02:00+01"));
    }

    #[test]
    fn a_week_keeps_its_time_after_one_that_was_skipped() {
        let berlin = Zone::named("Europe/Berlin").unwrap();
        let next = |earliest| berlin.next_weekly(at("2027-03-21T02:30+01"), at(earliest));
        assert_eq!(next("2027-03-22T00:00Z"), at("2027-03-28T03:30+02"));
        assert_eq!(next("2027-03-29T00:00Z"), at("2027-04-04T02:30+02"));
    }

    #[test]
    fn months_and_quarters_begin_at_local_midnight() {
        let tokyo = Zone::named("Asia/Tokyo").unwrap();
        let next = |months, earliest| tokyo.next_period(months, at(earliest));
        assert_eq!(next(1, "2027-01-31T15:01Z"), at("2027-03-01T00:00+09"));
        assert_eq!(next(3, "2027-01-31T15:01Z"), at("2027-04-01T00:00+09"));
        assert_eq!(next(3, "2027-11-15T00:00Z"), at("2028-01-01T00:00+09"));
    }
}
