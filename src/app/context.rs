//! What every use case is given: the store, the clock, the random source and the engine.

use std::sync::Arc;

use parking_lot::Mutex;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tokio::sync::futures::Notified;
use tokio::sync::{Notify, OwnedMutexGuard};

use super::{Result, SearchPool, WallClock, WeakMap};
use crate::chat::Timestamp;
use crate::game::TournamentId;
use crate::pending::ProcessId;
use crate::store::{CommitError, Store, Writes};

pub struct Context {
    pub store: Store,
    pub clock: Arc<WallClock>,
    pub random: Random,
    pub searches: SearchPool,
    pub process: ProcessId,
    tournament_locks: WeakMap<TournamentId, tokio::sync::Mutex<()>>,
    commits: Notify,
}

impl Context {
    pub fn new(store: Store, clock: Arc<WallClock>, random: Random, searches: SearchPool) -> Self {
        let process = ProcessId(random.rng().random());
        let tournament_locks = WeakMap::default();
        Self { store, clock, random, searches, process, tournament_locks, commits: Notify::new() }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// Resolves at the first commit after this call, even if the future is awaited only later.
    pub fn next_commit(&self) -> Notified<'_> {
        self.commits.notified()
    }

    /// Waits for a tournament's lock, which is fair, so that requests run in the order they came.
    pub async fn lock_tournament(&self, id: TournamentId) -> OwnedMutexGuard<()> {
        self.tournament_locks.get_or_insert_with(id, Default::default).lock_owned().await
    }

    pub(super) fn new_id(&self) -> i64 {
        self.store.new_id(self.now(), &mut self.random.rng())
    }

    /// Stores `writes`, and wakes the workers, since the writes may have queued work.
    pub(super) async fn commit(&self, writes: Writes) -> Result<()> {
        let outcome = self.store.commit(writes).await;
        // A commit that reports a failure may still have been stored.
        self.wake_workers();
        Ok(outcome?)
    }

    pub(super) fn wake_workers(&self) {
        self.commits.notify_waiters();
    }

    pub(super) async fn write(&self, add: impl FnOnce(&mut Writes)) -> Result<()> {
        self.commit(Writes::of(add)).await
    }

    /// Like [`Self::write`], but returns `false` for a conflict instead of an error.
    pub(super) async fn try_write(&self, add: impl FnOnce(&mut Writes)) -> Result<bool> {
        match self.write(add).await {
            Ok(()) => Ok(true),
            Err(super::Error::Commit(CommitError::Conflict)) => Ok(false),
            Err(error) => Err(error),
        }
    }
}

pub struct Random(Mutex<ChaCha12Rng>);

impl Random {
    pub fn seeded(seed: u64) -> Self {
        Self(Mutex::new(ChaCha12Rng::seed_from_u64(seed)))
    }

    /// Returns a new generator for the caller, so that no lock is held while it is used.
    pub fn rng(&self) -> ChaCha12Rng {
        ChaCha12Rng::from_rng(&mut *self.0.lock())
    }
}

impl Default for Random {
    fn default() -> Self {
        Self::seeded(rand::random())
    }
}
