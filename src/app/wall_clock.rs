//! The current time, corrected by Discord's when the machine's clock is wrong.
//!
//! A machine can boot with its clock days off and fix it later. That jump would look like an
//! outage, and be added to every duel.

use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use tokio::time::Instant;
use tracing::warn;

use crate::chat::Timestamp;

/// Smaller differences are ignored, since Discord's `Date` header is late and in whole seconds.
const TOLERANCE: Duration = Duration::from_secs(30);

pub struct WallClock {
    /// Reads the machine's clock.
    system: Box<dyn Fn() -> SystemTime + Send + Sync>,
    /// The latest time that Discord reported, and when the report arrived.
    reported: Mutex<Option<(SystemTime, Instant)>>,
}

impl Default for WallClock {
    fn default() -> Self {
        Self::new(SystemTime::now)
    }
}

impl WallClock {
    pub fn new(system: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self { system: Box::new(system), reported: Mutex::default() }
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(0) + self.since_epoch()
    }

    /// Sleeps until `time`, or for ever if it is `None`.
    pub async fn sleep_until(&self, time: Option<Timestamp>) {
        let Some(time) = time else { return std::future::pending().await };
        tokio::time::sleep(time.since(Timestamp(0)).saturating_sub(self.since_epoch())).await;
    }

    /// The machine's time or, if the two differ by more than [`TOLERANCE`], Discord's.
    fn since_epoch(&self) -> Duration {
        let reported = *self.reported.lock();
        let system = (self.system)();
        let corrected = reported.map(|(time, at)| time + at.elapsed());
        let time = corrected.filter(|&time| distance(time, system) > TOLERANCE).unwrap_or(system);
        time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }

    pub fn sync(&self, time: SystemTime) {
        let mut reported = self.reported.lock();
        let error = distance(time, (self.system)());
        let is_first = reported.is_none();
        *reported = Some((time, Instant::now()));
        if is_first && error > TOLERANCE {
            warn!("this machine's clock is off by {} s, so Discord's is used", error.as_secs());
        }
    }
}

fn distance(a: SystemTime, b: SystemTime) -> Duration {
    a.duration_since(b).unwrap_or_else(|behind| behind.duration())
}
