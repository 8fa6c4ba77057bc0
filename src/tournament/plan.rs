//! What a tournament is to be like, and when.

use std::time::Duration;

use crate::chat::{DAY, Timestamp};
use crate::game::{Clock, Deal, Options};

/// What its organiser asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub options: Options,
    pub rounds: Option<u8>,
    pub starts_in: Option<Duration>,
    pub is_weekly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub options: Options,
    /// `None` leaves it to the size of the field at the start.
    pub rounds: Option<u8>,
    pub is_weekly: bool,
    pub opens_at: Timestamp,
    pub starts_at: Timestamp,
}

impl Request {
    /// Starts are fair where they can be, unless `deal` is chosen.
    pub fn with_defaults(options: Options, deal: Option<Deal>, clock: Option<Clock>) -> Options {
        let fair = if options.allow_fair_start() { Deal::Fair } else { Deal::Even };
        Options { deal: deal.unwrap_or(fair), clock: clock.unwrap_or(Clock::OneMinute), ..options }
    }
}

impl Plan {
    pub fn new(Request { options, rounds, starts_in, is_weekly }: Request, now: Timestamp) -> Self {
        // Those who play by the day look in about as often.
        let usual = if options.clock.per_move() < DAY { Duration::from_mins(10) } else { DAY };
        Self {
            options,
            rounds,
            is_weekly,
            opens_at: now,
            starts_at: now + starts_in.unwrap_or(usual),
        }
    }

    /// The same times in the first week whose start is still ahead.
    pub(super) fn next_week(self, now: Timestamp) -> Self {
        let weeks = now.since(self.starts_at).as_secs() / (DAY * 7).as_secs() + 1;
        let later = DAY * 7 * weeks as u32;
        Self { opens_at: self.opens_at + later, starts_at: self.starts_at + later, ..self }
    }

    /// Unless it is chosen: one more than it takes to find a sole winner, if all can still be paired.
    pub(super) fn rounds_for(self, entrants: usize) -> u8 {
        let suitable = (entrants.next_power_of_two().ilog2() + 1) as u8;
        self.rounds.unwrap_or(suitable.min(entrants.next_multiple_of(2).saturating_sub(1) as u8))
    }
}
