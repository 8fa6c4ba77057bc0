//! Collects each feature's times, and prints their median and their slowest.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Times(BTreeMap<String, Vec<Duration>>);

impl Times {
    /// Records that `feature` has taken from `started` until now.
    pub fn add(&mut self, feature: &str, started: Instant) {
        self.0.entry(feature.to_owned()).or_default().push(started.elapsed());
    }

    pub fn measure<T>(&mut self, feature: &str, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let outcome = work();
        self.add(feature, started);
        outcome
    }

    pub async fn measure_async<T>(&mut self, feature: &str, work: impl Future<Output = T>) -> T {
        let started = Instant::now();
        let outcome = work.await;
        self.add(feature, started);
        outcome
    }

    pub fn extend(&mut self, other: Self) {
        for (feature, times) in other.0 {
            self.0.entry(feature).or_default().extend(times);
        }
    }
}

impl fmt::Display for Times {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (feature, times) in &self.0 {
            let mut times = times.clone();
            times.sort_unstable();
            let count = times.len();
            let median = times[count / 2];
            let slowest = times[count - 1];
            writeln!(
                out,
                "  {feature:32} {count:4} times, median {median:8.1?}, slowest {slowest:8.1?}"
            )?;
        }
        Ok(())
    }
}
