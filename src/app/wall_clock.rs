//! The time of day, even on a machine that has it wrong.
//!
//! A machine can start days off and be corrected later. The jump would count as an outage, and be
//! added to every duel.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use tracing::warn;

use crate::game::Timestamp;

/// A report of the time comes in whole seconds, and may have been a while on its way.
const TOLERANCE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct WallClock {
    /// The latest time that Discord gave, and when.
    reported: Mutex<Option<(SystemTime, Instant)>>,
}

impl WallClock {
    /// The system's time, unless Discord's says that it is wrong.
    pub fn now(&self) -> Timestamp {
        let reported = *self.reported.lock().unwrap_or_else(PoisonError::into_inner);
        let system = SystemTime::now();
        let corrected = reported.map(|(time, at)| time + at.elapsed());
        let time = corrected.filter(|&time| distance(time, system) > TOLERANCE).unwrap_or(system);
        Timestamp(0) + time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
    }

    pub fn hear(&self, time: SystemTime) {
        let mut reported = self.reported.lock().unwrap_or_else(PoisonError::into_inner);
        let error = distance(time, SystemTime::now());
        if reported.replace((time, Instant::now())).is_none() && error > TOLERANCE {
            warn!("this machine's clock is off by {} s, so Discord's is used", error.as_secs());
        }
    }
}

fn distance(a: SystemTime, b: SystemTime) -> Duration {
    a.duration_since(b).unwrap_or_else(|behind| behind.duration())
}
