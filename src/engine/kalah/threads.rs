//! Runs one piece of work on several threads, and keeps them out of each other's way.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use crate::rules::Position;

/// Runs `work` on this thread and on `threads` - 1 others, and waits for them all.
pub fn on_threads(threads: usize, work: impl Fn() + Sync) {
    with_helpers(threads - 1, &work, &work);
}

/// Runs `main` on this thread and `help` on each of several others, and waits for them all.
pub fn with_helpers<T>(helpers: usize, help: impl Fn() + Sync, main: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        for _ in 0..helpers {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, &help);
        }
        main()
    })
}

/// The positions that some thread is searching now, as in the algorithm ABDADA.
///
/// A position may be lost in a collision, or dropped while a second thread is still searching it.
/// That only makes threads repeat some work.
pub struct BusyNodes(Vec<AtomicU64>);

/// Keeps a position in [`BusyNodes`] until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl BusyNodes {
    const SLOTS: usize = 1 << 12;

    pub fn new() -> Self {
        Self(bytemuck::zeroed_vec(Self::SLOTS))
    }

    pub fn claim(&self, position: Position) -> Claim<'_> {
        let (slot, hash) = self.slot(position);
        slot.store(hash, Relaxed);
        Claim(slot)
    }

    pub fn contains(&self, position: Position) -> bool {
        let (slot, hash) = self.slot(position);
        slot.load(Relaxed) == hash
    }

    fn slot(&self, position: Position) -> (&AtomicU64, u64) {
        let hash = position.stable_hash(0);
        (&self.0[hash as usize % Self::SLOTS], hash)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
