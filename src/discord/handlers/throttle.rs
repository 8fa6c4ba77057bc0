//! Limits how often one user may tap or command.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use crate::chat::{Timestamp, UserId};

pub struct Throttle {
    per_second: Option<NonZero<u32>>,
    /// Only the present second's counts are kept.
    counts: Mutex<(Timestamp, HashMap<UserId, u32>)>,
}

impl Throttle {
    pub fn new(per_second: Option<NonZero<u32>>) -> Self {
        Self { per_second, counts: Mutex::new((Timestamp(0), HashMap::new())) }
    }

    pub fn admits(&self, user: UserId, now: Timestamp) -> bool {
        let Some(limit) = self.per_second else { return true };
        let (second, counts) = &mut *self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(second, now) != now {
            counts.clear();
        }
        let count = counts.entry(user).or_default();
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
        assert_eq!(throttle.counts.lock().unwrap().1.len(), 1);
    }
}
