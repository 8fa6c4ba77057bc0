//! Lets each subject have one send on the wire at a time, so that a board never steps backwards.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::pending::Subject;

/// A tap that has waited this long is acknowledged, and its board follows.
const TAP_LOCK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct SendLocks(Mutex<HashMap<Subject, Weak<SendLock>>>);

#[derive(Default)]
struct SendLock {
    mutex: Arc<tokio::sync::Mutex<()>>,
    /// The signal of whoever is in the lane.
    preempted: Mutex<CancellationToken>,
}

/// The right to read a subject and then send it, for as long as this is kept.
pub struct SendGuard {
    /// Cancelled when a tap is waiting. A send that has not left yet then gives way.
    pub preempted: CancellationToken,
    _guard: OwnedMutexGuard<()>,
    _lock: Arc<SendLock>,
}

impl SendLocks {
    pub async fn lock(&self, subject: Subject) -> SendGuard {
        let lock = self.lock_of(subject);
        let gate = Arc::clone(&lock.mutex).lock_owned().await;
        let give_way = CancellationToken::new();
        *lock.preempted.lock().unwrap_or_else(PoisonError::into_inner) = give_way.clone();
        SendGuard { preempted: give_way, _guard: gate, _lock: lock }
    }

    /// `None` if a slow send is in the way.
    pub async fn lock_for_tap(&self, subject: Subject) -> Option<SendGuard> {
        let lock = self.lock_of(subject);
        lock.preempted.lock().unwrap_or_else(PoisonError::into_inner).cancel();
        timeout(TAP_LOCK_TIMEOUT, self.lock(subject)).await.ok()
    }

    fn lock_of(&self, subject: Subject) -> Arc<SendLock> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(in_use) = locks.get(&subject).and_then(Weak::upgrade) {
            return in_use;
        }
        // Those that nobody is in or waiting at must go before the map grows.
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let lock = Arc::default();
        locks.insert(subject, Arc::downgrade(&lock));
        lock
    }
}
