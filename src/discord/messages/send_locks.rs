//! A lock for each subject, which allows one send at a time, so that an older board never
//! overwrites a newer one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::pending::Subject;

/// A tap waits this long for the lock. After that it is only acknowledged, and a worker sends its
/// board.
const TAP_LOCK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct SendLocks(Mutex<HashMap<Subject, Weak<SendLock>>>);

#[derive(Default)]
struct SendLock {
    mutex: Arc<tokio::sync::Mutex<()>>,
    /// The cancellation token of the lock's current holder.
    preempted: Mutex<CancellationToken>,
}

/// Holds a subject's send lock until it is dropped.
pub struct SendGuard {
    /// Cancelled when a tap is waiting for the lock. A request that is still waiting on a rate
    /// limit then gives up.
    pub preempted: CancellationToken,
    _guard: OwnedMutexGuard<()>,
    _lock: Arc<SendLock>,
}

impl SendLocks {
    pub async fn lock(&self, subject: Subject) -> SendGuard {
        let lock = self.lock_of(subject);
        let guard = Arc::clone(&lock.mutex).lock_owned().await;
        let preempted = CancellationToken::new();
        *lock.preempted.lock().unwrap_or_else(PoisonError::into_inner) = preempted.clone();
        SendGuard { preempted, _guard: guard, _lock: lock }
    }

    /// Asks the holder to give way, and takes the lock. Returns `None` if a slow send holds it for
    /// too long.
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
        // Remove unused locks before the map reallocates.
        if locks.len() == locks.capacity() {
            locks.retain(|_, lock| lock.strong_count() > 0);
        }
        let lock = Arc::default();
        locks.insert(subject, Arc::downgrade(&lock));
        lock
    }
}
