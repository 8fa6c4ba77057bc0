//! Limits how many searches each user has queued or running.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::Semaphore;

use crate::chat::UserId;

pub struct PerUserLimit {
    limit: usize,
    /// `None` stands for the bot itself.
    in_use: Mutex<HashMap<Option<UserId>, Weak<Semaphore>>>,
}

impl PerUserLimit {
    pub fn new(each: usize) -> Self {
        Self { limit: each, in_use: Mutex::default() }
    }

    /// The semaphore has a permit for each search that `user` may have.
    pub fn of(&self, user: Option<UserId>) -> Arc<Semaphore> {
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|_, share| share.strong_count() > 0);
        in_use.get(&user).and_then(Weak::upgrade).unwrap_or_else(|| {
            let share = Arc::new(Semaphore::new(self.limit));
            in_use.insert(user, Arc::downgrade(&share));
            share
        })
    }
}
