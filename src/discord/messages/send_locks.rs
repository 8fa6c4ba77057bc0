//! Allows one send at a time for each subject, so that an older board never overwrites a newer one.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::app::WeakMap;
use crate::pending::Subject;

/// A tap waits this long for the lock, and then leaves its board for a worker to send.
const TAP_LOCK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct SendLocks(WeakMap<Subject, SendLock>);

#[derive(Default)]
struct SendLock {
    mutex: Arc<tokio::sync::Mutex<()>>,
    /// The cancellation token of the lock's current holder.
    preempted: Mutex<CancellationToken>,
}

/// Holds a subject's send lock until it is dropped.
pub struct SendGuard {
    /// Cancelled when a tap wants the lock, so that a request waiting on a rate limit gives up.
    pub preempted: CancellationToken,
    _guard: OwnedMutexGuard<()>,
    _lock: Arc<SendLock>,
}

impl SendLocks {
    pub async fn lock(&self, subject: Subject) -> SendGuard {
        let lock = self.0.get_or_insert_with(subject, SendLock::default);
        let guard = Arc::clone(&lock.mutex).lock_owned().await;
        let preempted = CancellationToken::new();
        *lock.preempted.lock() = preempted.clone();
        SendGuard { preempted, _guard: guard, _lock: lock }
    }

    /// Asks the holder to give way, and takes the lock. Returns `None` if that takes too long.
    pub async fn lock_for_tap(&self, subject: Subject) -> Option<SendGuard> {
        let lock = self.0.get_or_insert_with(subject, SendLock::default);
        lock.preempted.lock().cancel();
        timeout(TAP_LOCK_TIMEOUT, self.lock(subject)).await.ok()
    }
}
