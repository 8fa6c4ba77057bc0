//! Decides when a gateway connection is given up, and how long to wait before the next.
//!
//! serenity can hang on a dead socket, and reconnects for ever without slowing down. Discord resets
//! the token of a bot that identifies 1,000 times in a day.

use std::collections::HashMap;
use std::time::Duration;

/// Heartbeats come about every 41 s.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(100);
/// Shards connect one after another.
const TIME_TO_CONNECT: Duration = Duration::from_secs(6);
/// A connection that lasts this long has cleared whatever was wrong.
const STEADY: Duration = Duration::from_mins(30);
const IDENTIFIES_A_SHARD: u32 = 4;

const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

/// A connected shard's number and latest round trip, which changes with each answered heartbeat.
pub type Pulse = (u32, Option<Duration>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Connected,
    Connecting,
    /// A shard has been silent for too long, or they keep identifying.
    Failed,
}

/// Watches one connection. Times are counted from its start.
pub struct Watchdog {
    shards: u32,
    /// Each shard's latest round trip, and when it was first seen.
    last_heard: HashMap<u32, (Option<Duration>, Duration)>,
    /// When the present count of identifies began, and what the total was then.
    window: (Duration, u32),
}

impl Watchdog {
    pub fn new(shards: u32) -> Self {
        Self { shards, last_heard: HashMap::new(), window: (Duration::ZERO, 0) }
    }

    pub fn assess(&mut self, now: Duration, pulses: &[Pulse], identifies: u32) -> Health {
        for &(shard, round_trip) in pulses {
            if self.last_heard.get(&shard).is_none_or(|&(last, _)| last != round_trip) {
                self.last_heard.insert(shard, (round_trip, now));
            }
        }
        if now >= self.window.0 + STEADY {
            self.window = (now, identifies);
        }
        let heard =
            |shard| self.last_heard.get(&shard).map_or(TIME_TO_CONNECT * shard, |&(_, at)| at);
        let is_silent = (0..self.shards).any(|shard| now > heard(shard) + LONGEST_SILENCE);
        if is_silent || identifies - self.window.1 > IDENTIFIES_A_SHARD * self.shards {
            Health::Failed
        } else if pulses.len() == self.shards as usize {
            Health::Connected
        } else {
            Health::Connecting
        }
    }
}

#[derive(Default)]
pub struct Backoff(Duration);

impl Backoff {
    pub fn pause_after(&mut self, connection_lasted: Duration) -> Duration {
        let doubled = if connection_lasted >= STEADY { Duration::ZERO } else { self.0 * 2 };
        self.0 = doubled.clamp(FIRST_PAUSE, LONGEST_PAUSE);
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::Health::{Connected, Connecting, Failed};
    use super::*;

    const fn at(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    #[test]
    fn a_shard_that_claims_to_be_connected_but_is_silent_has_failed() {
        let mut watchdog = Watchdog::new(2);
        let mut assess = |now, first, second| {
            watchdog.assess(at(now), &[(0, Some(at(first))), (1, Some(at(second)))], 2)
        };
        assert_eq!(
            [assess(10, 1, 1), assess(90, 2, 2), assess(170, 3, 2), assess(200, 4, 2)],
            [Connected, Connected, Connected, Failed]
        );
    }

    #[test]
    fn many_shards_get_time_to_connect_but_not_for_ever() {
        let mut watchdog = Watchdog::new(40);
        let up_to = |count, now| (0..count).map(|shard| (shard, Some(at(now)))).collect::<Vec<_>>();
        assert_eq!(watchdog.assess(at(150), &up_to(30, 150), 30), Connecting);
        assert_eq!(watchdog.assess(at(300), &up_to(30, 300), 30), Failed);
    }

    #[test]
    fn identifying_again_and_again_fails_and_now_and_then_does_not() {
        let mut watchdog = Watchdog::new(1);
        let mut assess =
            |now, identifies| watchdog.assess(at(now), &[(0, Some(at(now)))], identifies);
        assert_eq!(
            [assess(60, 4), assess(1800, 5), assess(1900, 9), assess(1910, 10)],
            [Connected, Connected, Connected, Failed]
        );
    }

    #[test]
    fn a_day_of_failures_stays_under_discords_limit() {
        let (mut backoff, mut now, mut identifies) = (Backoff::default(), Duration::ZERO, 0);
        while now < Duration::from_hours(24) {
            // At worst serenity identifies every five seconds until the watchdog stops it.
            let lasted = LONGEST_SILENCE + at(10);
            identifies += lasted.as_secs() / 5;
            now += lasted + backoff.pause_after(lasted);
        }
        assert!(identifies < 1000, "{identifies}");
        assert_eq!(backoff.pause_after(STEADY), FIRST_PAUSE);
    }
}
