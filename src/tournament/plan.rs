//! A tournament's options and times.

use std::time::Duration;

use crate::chat::{DAY, Timestamp, Weekday, Zone};
use crate::game::{Clock, Deal, GameOptions};
use crate::rules::GameKind;
use std::ops::RangeInclusive;

/// The options that a tournament's organiser chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TournamentRequest {
    pub options: GameOptions,
    pub rounds: Option<u8>,
    pub start: Option<StartTime>,
    pub is_weekly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartTime {
    InMinutes(u16),
    /// The next time that the server's clock strikes `hour`, on that `day` if there is one.
    At {
        hour: u8,
        day: Option<Weekday>,
    },
}

impl StartTime {
    /// The hour for an organiser who gives only a day.
    pub const USUAL_HOUR: u8 = 19;
    pub const MAX_MINUTES: u16 = 7 * 24 * 60;

    pub fn after(self, now: Timestamp, zone: &Zone) -> Timestamp {
        let earliest = now + Duration::from_secs(1);
        match self {
            Self::InMinutes(minutes) => now + Duration::from_mins(minutes.into()),
            Self::At { hour, day: None } => zone.next_hour(hour, earliest),
            Self::At { hour, day: Some(day) } => zone.next_hour_on(day, hour, earliest),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub options: GameOptions,
    /// With `None`, the number of entrants at the start decides.
    pub rounds: Option<u8>,
    pub is_weekly: bool,
    pub opens_at: Timestamp,
    pub starts_at: Timestamp,
    /// The start of a weekly series' first tournament. Later ones keep its weekday and local time.
    pub first_start_at: Timestamp,
}

impl TournamentRequest {
    pub const ROUND_RANGE: RangeInclusive<u8> = 2..=9;

    /// Fills in a tournament's defaults: fair starts where there are any, and one minute a move.
    pub fn with_defaults(
        options: GameOptions,
        deal: Option<Deal>,
        clock: Option<Clock>,
    ) -> GameOptions {
        let usual_deal = if options.allow_fair_start() { Deal::Fair } else { Deal::Even };
        let deal = deal.unwrap_or(usual_deal);
        let clock = clock.unwrap_or(Clock::OneMinute);
        GameOptions { deal, clock, ..options }
    }
}

impl Plan {
    pub fn new(request: TournamentRequest, zone: &Zone, now: Timestamp) -> Self {
        let TournamentRequest { options, rounds, start, is_weekly } = request;
        // Players who have a day for each move may take a day to see the sign-up.
        let usual_wait = if options.clock.per_move() < DAY { Duration::from_mins(10) } else { DAY };
        let starts_at = start.map_or(now + usual_wait, |start| start.after(now, zone));
        Self { options, rounds, is_weekly, opens_at: now, starts_at, first_start_at: starts_at }
    }

    /// The plan for the next week that has not started. Its sign-up opens a day ahead.
    pub(super) fn next_week(self, zone: &Zone, now: Timestamp) -> Self {
        // Skip at least a day, or a change of time zone could schedule this week again.
        let earliest = (self.starts_at + DAY).max(now + Duration::from_secs(1));
        let starts_at = zone.next_weekly(self.first_start_at, earliest);
        Self { opens_at: starts_at - DAY, starts_at, ..self }
    }

    /// How long the sign-up lasts if its card could be posted only after the planned start.
    pub(super) fn late_sign_up_time(self) -> Duration {
        let most = if self.options.clock.is_fast() { Duration::from_hours(1) } else { DAY };
        self.starts_at.since(self.opens_at).min(most)
    }

    /// A rough estimate, which assumes that players use a small part of their time.
    pub fn estimated_round_time(self) -> Duration {
        let forty_sowings = match self.options.clock {
            Clock::OneMinute => Duration::from_mins(10),
            Clock::FiveMinutes => Duration::from_mins(20),
            Clock::OneDay => DAY * 10,
            Clock::ThreeDays => DAY * 20,
        };
        match self.options.rulebook.kind() {
            GameKind::Kalah => forty_sowings,
            GameKind::Oware => forty_sowings * 3,
        }
    }

    /// The chosen number of rounds, or else one more than it takes to find a sole winner.
    pub fn rounds_for(self, starters: usize) -> usize {
        if let Some(chosen) = self.rounds {
            return chosen.into();
        }
        let to_find_winner = starters.next_power_of_two().ilog2() as usize;
        round_robin(starters).min(to_find_winner + 1)
    }
}

/// The rounds that it takes for everyone to meet everyone.
pub(super) fn round_robin(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}
