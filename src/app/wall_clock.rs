//! The time of day, even on a machine that has it wrong.
//!
//! A machine can start days off and be corrected later. The jump would count as an outage, and be
//! added to every duel.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use tokio::time::Instant;
use tracing::warn;

use crate::chat::Timestamp;

/// A report of the time comes in whole seconds, and may have been a while on its way.
const TOLERANCE: Duration = Duration::from_secs(30);

pub struct WallClock {
    /// The machine's own idea of the time.
    system: Box<dyn Fn() -> SystemTime + Send + Sync>,
    /// The latest time that Discord gave, and when.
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

    /// With no time, it never returns.
    pub async fn sleep_until(&self, time: Option<Timestamp>) {
        let Some(time) = time else { return std::future::pending().await };
        tokio::time::sleep(time.since(Timestamp(0)).saturating_sub(self.since_epoch())).await;
    }

    /// The system's time, unless Discord's says that it is wrong.
    fn since_epoch(&self) -> Duration {
        let reported = *self.reported.lock().unwrap_or_else(PoisonError::into_inner);
        let system = (self.system)();
        let corrected = reported.map(|(time, at)| time + at.elapsed());
        let time = corrected.filter(|&time| distance(time, system) > TOLERANCE).unwrap_or(system);
        time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }

    pub fn sync(&self, time: SystemTime) {
        let mut reported = self.reported.lock().unwrap_or_else(PoisonError::into_inner);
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
