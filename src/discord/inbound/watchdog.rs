//! Decides when to drop a gateway connection, and how long to wait before reconnecting.
//!
//! serenity can hang on a dead socket, and it reconnects for ever with no backoff. Discord resets
//! the token of a bot that identifies (logs in) 1,000 times in a day.

use std::time::Duration;

/// A shard that is silent for this long is dead, since heartbeats come about every 41 s.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(100);
/// How long serenity may take to replace a dropped connection.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// Each shard gets this much extra time, because shards connect one after another.
const CONNECT_TIME_PER_SHARD: Duration = Duration::from_secs(6);
/// A connection that lasts this long resets the backoff.
const STABLE_AFTER: Duration = Duration::from_mins(30);
/// More identifies than this within [`STABLE_AFTER`] mean that serenity is reconnecting in a loop.
const MAX_IDENTIFIES_PER_SHARD: u32 = 4;

const INITIAL_BACKOFF: Duration = Duration::from_secs(5);
const MAX_BACKOFF: Duration = Duration::from_hours(1);
/// An attempt that uses no identify costs nothing, so its backoff stays short.
const MAX_BACKOFF_WITHOUT_IDENTIFY: Duration = Duration::from_secs(45);

/// One shard's state, as sampled from serenity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShardSample {
    pub is_connected: bool,
    /// The latest heartbeat's latency. A new value shows that a heartbeat was acknowledged.
    pub round_trip: Option<Duration>,
    /// How many events have arrived so far.
    pub events: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    /// Every shard is connected. `silence` is the longest time since any of them was heard from.
    Connected {
        silence: Duration,
    },
    Connecting,
    /// A shard has been silent for too long, or the shards keep identifying.
    Failed,
}

/// Watches one connection. Times are counted from its start.
pub struct Watchdog {
    shards: Vec<Shard>,
    /// When the current window began. Identifies are counted in windows of [`STABLE_AFTER`].
    window_began_at: Duration,
    identifies_before_window: u32,
}

struct Shard {
    last: ShardSample,
    heard_at: Duration,
    fails_at: Duration,
}

impl Shard {
    fn observe(&mut self, now: Duration, sample: ShardSample) {
        let last = self.last;
        let has_new_heartbeat = sample.round_trip.is_some() && sample.round_trip != last.round_trip;
        let has_dropped = last.is_connected && !sample.is_connected;
        if has_new_heartbeat || sample.events != last.events {
            self.heard_at = now;
            self.fails_at = now + SILENCE_TIMEOUT;
        } else if has_dropped && now < self.heard_at + SILENCE_TIMEOUT {
            self.fails_at = self.fails_at.max(now + RECONNECT_TIMEOUT);
        }
        // Keep the last latency, or its return in a later sample would look like a new heartbeat.
        self.last = ShardSample { round_trip: sample.round_trip.or(last.round_trip), ..sample };
    }
}

impl Watchdog {
    pub fn new(shards: u32) -> Self {
        let shard = |number| Shard {
            last: ShardSample::default(),
            heard_at: Duration::ZERO,
            fails_at: CONNECT_TIME_PER_SHARD * number + SILENCE_TIMEOUT,
        };
        Self {
            shards: (0..shards).map(shard).collect(),
            window_began_at: Duration::ZERO,
            identifies_before_window: 0,
        }
    }

    /// Returns the connection's health, given one sample for each shard.
    pub fn assess(&mut self, now: Duration, samples: &[ShardSample], identifies: u32) -> Health {
        for (shard, &sample) in self.shards.iter_mut().zip(samples) {
            shard.observe(now, sample);
        }
        if now >= self.window_began_at + STABLE_AFTER {
            self.window_began_at = now;
            self.identifies_before_window = identifies;
        }
        let recent_identifies = identifies - self.identifies_before_window;
        let is_looping = recent_identifies > MAX_IDENTIFIES_PER_SHARD * self.shards.len() as u32;
        if is_looping || self.shards.iter().any(|shard| now > shard.fails_at) {
            Health::Failed
        } else if samples.iter().all(|sample| sample.is_connected) {
            let silences = self.shards.iter().map(|shard| now - shard.heard_at);
            Health::Connected { silence: silences.max().unwrap_or_default() }
        } else {
            Health::Connecting
        }
    }
}

/// The pause between connections, which doubles with each failure.
#[derive(Default)]
pub struct Backoff {
    pause: Duration,
}

impl Backoff {
    pub fn pause_after(&mut self, connection_lasted: Duration, has_identified: bool) -> Duration {
        let doubled =
            if connection_lasted >= STABLE_AFTER { Duration::ZERO } else { self.pause * 2 };
        if has_identified {
            self.pause = doubled.clamp(INITIAL_BACKOFF, MAX_BACKOFF);
            return self.pause;
        }
        let short_pause = doubled.clamp(INITIAL_BACKOFF, MAX_BACKOFF_WITHOUT_IDENTIFY);
        // Keep any longer pause, which applies again after the next identify.
        self.pause = self.pause.max(short_pause);
        short_pause
    }
}

#[cfg(test)]
mod tests {
    use super::Health::{Connecting, Failed};
    use super::*;

    const fn at(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    fn beating(round_trip: u64) -> ShardSample {
        ShardSample { is_connected: true, round_trip: Some(at(round_trip)), events: 1 }
    }

    fn silent_for(seconds: u64) -> Health {
        Health::Connected { silence: at(seconds) }
    }

    #[test]
    fn a_shard_that_claims_to_be_connected_but_is_silent_has_failed() {
        let mut watchdog = Watchdog::new(2);
        let mut assess =
            |now, first, second| watchdog.assess(at(now), &[beating(first), beating(second)], 2);
        assert_eq!(assess(10, 1, 1), silent_for(0));
        assert_eq!(assess(90, 2, 2), silent_for(0));
        assert_eq!(assess(170, 3, 2), silent_for(80));
        assert_eq!(assess(200, 4, 2), Failed);
    }

    #[test]
    fn a_new_connection_is_spared_though_it_has_had_no_heartbeat() {
        let mut watchdog = Watchdog::new(1);
        let up = |events| [ShardSample { is_connected: true, round_trip: None, events }];
        let down = |events| [ShardSample { is_connected: false, round_trip: None, events }];
        assert_eq!(watchdog.assess(at(1), &up(1), 1), silent_for(0));
        assert_eq!(watchdog.assess(at(95), &down(1), 1), Connecting);
        assert_eq!(watchdog.assess(at(110), &down(1), 1), Connecting);
        assert_eq!(watchdog.assess(at(115), &up(2), 1), silent_for(0));
        assert_eq!(watchdog.assess(at(155), &up(2), 1), silent_for(40));
        assert_eq!(watchdog.assess(at(216), &up(2), 1), Failed);
    }

    #[test]
    fn many_shards_get_time_to_connect_but_not_for_ever() {
        let mut watchdog = Watchdog::new(40);
        let thirty = |now| [[beating(now); 30].as_slice(), &[ShardSample::default(); 10]].concat();
        assert_eq!(watchdog.assess(at(150), &thirty(150), 30), Connecting);
        assert_eq!(watchdog.assess(at(300), &thirty(300), 30), Failed);
    }

    #[test]
    fn identifying_again_and_again_fails_and_now_and_then_does_not() {
        let mut watchdog = Watchdog::new(1);
        let mut fails =
            |now, identifies| watchdog.assess(at(now), &[beating(now)], identifies) == Failed;
        assert!(!fails(60, 4));
        assert!(!fails(1800, 5));
        assert!(!fails(1900, 9));
        assert!(fails(1910, 10));
    }

    #[test]
    fn a_day_of_failures_stays_under_discords_limit() {
        let mut backoff = Backoff::default();
        let mut now = Duration::ZERO;
        let mut identifies = 0;
        while now < Duration::from_hours(24) {
            // In the worst case, serenity logs in every five seconds until the watchdog stops it.
            let lasted = SILENCE_TIMEOUT + RECONNECT_TIMEOUT;
            identifies += lasted.as_secs() / 5;
            now += lasted + backoff.pause_after(lasted, true);
        }
        assert!(identifies < 1000, "{identifies}");
        assert!(backoff.pause_after(at(1), false) < at(60));
        assert_eq!(backoff.pause_after(STABLE_AFTER, true), INITIAL_BACKOFF);
    }
}
