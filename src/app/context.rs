//! What every use case is given: the store, the clock, the random source and the engine.

use std::sync::Arc;

use rand::RngExt;
use tokio::sync::Notify;
use tokio::sync::futures::Notified;

use super::random::Random;
use super::tournament_queues::TournamentLocks;
use super::{Result, SearchPool, WallClock};
use crate::chat::Timestamp;
use crate::pending::ProcessId;
use crate::store::{CommitError, Store, Writes};

pub struct Context {
    pub store: Store,
    pub clock: Arc<WallClock>,
    pub random: Random,
    pub searches: SearchPool,
    pub process: ProcessId,
    pub tournament_locks: TournamentLocks,
    commits: Notify,
}

impl Context {
    pub fn new(store: Store, clock: Arc<WallClock>, random: Random, searches: SearchPool) -> Self {
        let process = ProcessId(random.rng().random());
        Self {
            store,
            clock,
            random,
            searches,
            process,
            tournament_locks: TournamentLocks::default(),
            commits: Notify::new(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// Resolves at the first commit after this call, even if it is awaited only later.
    pub fn next_commit(&self) -> Notified<'_> {
        self.commits.notified()
    }

    pub(super) fn new_id(&self) -> i64 {
        self.store.new_id(self.now(), &mut self.random.rng())
    }

    /// Stores `writes`, and wakes the workers to look for whatever they have made due.
    pub(super) async fn commit(&self, writes: Writes) -> Result<()> {
        let outcome = self.store.commit(writes).await;
        // One that has failed may have landed all the same.
        self.wake_workers();
        Ok(outcome?)
    }

    pub(super) fn wake_workers(&self) {
        self.commits.notify_waiters();
    }

    pub(super) async fn write(&self, add: impl FnOnce(&mut Writes)) -> Result<()> {
        self.commit(Writes::of(add)).await
    }

    /// Says whether the guards among the writes held.
    pub(super) async fn try_write(&self, add: impl FnOnce(&mut Writes)) -> Result<bool> {
        match self.write(add).await {
            Ok(()) => Ok(true),
            Err(super::Error::Commit(CommitError::Conflict)) => Ok(false),
            Err(error) => Err(error),
        }
    }
}
