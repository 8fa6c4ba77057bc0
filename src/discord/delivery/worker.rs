//! Runs owed work: at once for whoever has just stored it, and otherwise when it is overdue.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, error, info_span, warn};

use super::error::Error;
use super::jobs::Jobs;
use crate::app::{self, Refusal, owed};
use crate::pending::{Task, Work, WorkKey};

/// Overdue entries in hand at once, each with whatever follows from it.
const AT_ONCE: u32 = 64;
const LOOK_EVERY: Duration = Duration::from_millis(250);
const RENEW_EVERY: Duration = Duration::from_secs(3);
const TIDY_EVERY: Duration = Duration::from_mins(1);

type Slot = Option<Arc<OwnedSemaphorePermit>>;

pub struct Worker {
    jobs: Jobs,
    /// What a stop waits for.
    tasks: TaskTracker,
    /// Each key runs once at a time. Work that comes for it meanwhile waits here, the latest only.
    running: Mutex<HashMap<WorkKey, Option<Work>>>,
}

impl Worker {
    pub fn new(jobs: Jobs, tasks: TaskTracker) -> Arc<Self> {
        Arc::new(Self { jobs, tasks, running: Mutex::default() })
    }

    /// Begins work that the caller has the lease on.
    pub fn begin(self: &Arc<Self>, owed: Vec<Work>) {
        owed.into_iter().for_each(|work| self.spawn(work, None));
    }

    /// Takes work as it falls due.
    pub async fn run(self: &Arc<Self>) -> Infallible {
        tokio::select! {
            biased;
            never = self.take_overdue() => never,
            never = self.take_daily_posts() => never,
        }
    }

    async fn take_overdue(self: &Arc<Self>) -> Infallible {
        let Jobs { store, clock, .. } = &self.jobs;
        let slots = Arc::new(Semaphore::new(AT_ONCE as usize));
        let mut tidied = Instant::now().checked_sub(TIDY_EVERY);
        loop {
            if tidied.is_none_or(|at| at.elapsed() >= TIDY_EVERY) {
                tidied = Some(Instant::now());
                owed::forget_expired(store, clock.now());
            }
            // Half at a time, so that one slow job never holds up the next look.
            let free = Arc::clone(&slots).acquire_many_owned(AT_ONCE / 2).await;
            let mut free = free.expect("the semaphore is never closed");
            let taken = owed::take_due(store, clock.now(), AT_ONCE / 2).await;
            let taken = taken
                .inspect_err(|fault| warn!("owed work must wait: {fault}"))
                .unwrap_or_default();
            let is_all = taken.len() < free.num_permits();
            for work in taken {
                // A job whose lease could not be renewed in time is still running.
                if !self.running().contains_key(&work.key()) {
                    self.spawn(work, free.split(1).map(Arc::new));
                }
            }
            drop(free);
            if is_all {
                tokio::time::sleep(LOOK_EVERY).await;
            }
        }
    }

    /// These have a pace of their own, and take no room from what players are waiting for.
    async fn take_daily_posts(self: &Arc<Self>) -> Infallible {
        let Jobs { store, clock, .. } = &self.jobs;
        loop {
            match owed::take_daily_posts(store, clock.now()).await {
                Ok(posts) => self.begin(posts),
                Err(fault) => warn!("the daily posts must wait: {fault}"),
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    fn spawn(self: &Arc<Self>, work: Work, slot: Slot) {
        match self.running().entry(work.key()) {
            Entry::Occupied(mut entry) => {
                if entry.get().as_ref().is_none_or(|waiting| waiting.version <= work.version) {
                    entry.insert(Some(work));
                }
                return;
            }
            Entry::Vacant(entry) => entry.insert(None),
        };
        let is_long = matches!(work.task, Task::Review(_));
        let span = info_span!(parent: None, "owed", kind = work.key().kind, game = work.game.0);
        let job = Arc::clone(self).work_through(work, slot).instrument(span);
        // A stop does not wait for a review, which the next start takes up again.
        if is_long {
            tokio::spawn(job)
        } else {
            self.tasks.spawn(job)
        };
    }

    async fn work_through(self: Arc<Self>, first: Work, slot: Slot) {
        let key = first.key();
        let mut next = Some(first);
        while let Some(work) = next {
            for following in self.attempt(work).await {
                self.spawn(following, slot.clone());
            }
            let mut running = self.running();
            next = running.get_mut(&key).and_then(Option::take);
            if next.is_none() {
                running.remove(&key);
            }
        }
    }

    async fn attempt(&self, work: Work) -> Vec<Work> {
        let Jobs { store, clock, .. } = &self.jobs;
        let (wait, cause) = match AssertUnwindSafe(self.run_leased(&work)).catch_unwind().await {
            Ok(Ok(following)) => return following,
            Ok(Err(Error::App(app::Error::Refused(
                Refusal::UnknownGame | Refusal::UnknownTournament,
            )))) => {
                owed::finish(store, &work);
                return Vec::new();
            }
            Ok(Err(Error::Overtaken)) => return Vec::new(),
            Ok(Err(Error::Rest(fault))) => (fault.wait(), fault.to_string()),
            Ok(Err(Error::App(fault))) => (None, fault.to_string()),
            Err(_) => (None, "it panicked".to_owned()),
        };
        match owed::postpone(store, work, wait, clock.now()).await {
            Ok(pause) => warn!("trying again in {pause:.0?}: {cause}"),
            Err(fault) => error!("trying again when the lease ends: {cause}, and then {fault}"),
        }
        Vec::new()
    }

    async fn run_leased(&self, work: &Work) -> Result<Vec<Work>, Error> {
        let mut job = pin!(self.jobs.run(work));
        loop {
            match tokio::time::timeout(RENEW_EVERY, &mut job).await {
                Ok(outcome) => return outcome,
                Err(_) => owed::renew(&self.jobs.store, work, self.jobs.clock.now()),
            }
        }
    }

    fn running(&self) -> MutexGuard<'_, HashMap<WorkKey, Option<Work>>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
