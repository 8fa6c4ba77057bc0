//! Limits how often one user may tap or command.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use crate::chat::{Timestamp, UserId};

pub struct Throttle {
    per_second: Option<NonZero<u32>>,
    counts: Mutex<Counts>,
}

/// Only the present second's are kept.
#[derive(Default)]
struct Counts {
    second: Option<Timestamp>,
    by_user: HashMap<UserId, u32>,
}

impl Throttle {
    pub fn new(per_second: Option<NonZero<u32>>) -> Self {
        Self { per_second, counts: Mutex::default() }
    }

    pub fn admits(&self, user: UserId, now: Timestamp) -> bool {
        let Some(limit) = self.per_second else { return true };
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.second != Some(now) {
            counts.second = Some(now);
            counts.by_user.clear();
        }
        let count = counts.by_user.entry(user).or_default();
        *count += 1;
        *count <= limit.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_user_has_their_own_allowance_each_second() {
        let throttle = Throttle::new(NonZero::new(2));
        let taps = [(1, 7), (1, 7), (1, 7), (2, 7), (1, 8)];
        let admitted = taps.map(|(user, second)| throttle.admits(UserId(user), Timestamp(second)));
        assert_eq!(admitted, [true, true, false, true, true]);
        assert_eq!(throttle.counts.lock().unwrap().by_user.len(), 1);
    }
}
