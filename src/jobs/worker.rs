//! Leases the rows of a queue as they fall due, runs them, and puts off those that fail.

use std::collections::HashSet;
use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::{Instrument, error, info_span, warn};

use super::kinds;
use crate::app::Context;
use crate::app::queues::{self, Failure};
use crate::chat::Timestamp;
use crate::discord::messages::{Error, Reconciler, Result};
use crate::pending::{Due, Key, Queue};

/// The most that is begun at one look.
const AT_A_LOOK: usize = 64;
/// Every commit wakes the worker, so a busy bot would otherwise do little but look.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
const AFTER_DATABASE_FAULT: Duration = Duration::from_secs(1);
const RENEW_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Worker {
    pub queue: Queue,
    pub reconciler: Arc<Reconciler>,
    /// The pause before each of the computer's shown sowings.
    pub pace: Duration,
}

impl Worker {
    /// Dropping this ends the rows in hand too. They are taken again when their leases end.
    pub async fn run(self) -> Infallible {
        let mut in_hand = HashSet::new();
        let mut tasks = JoinSet::new();
        loop {
            let commit = self.context().next_commit();
            let next_at = self.begin_due(&mut in_hand, &mut tasks).await;
            sleep(BETWEEN_LOOKS).await;
            tokio::select! {
                biased;
                Some(Ok(key)) = tasks.join_next() => {
                    in_hand.remove(&key);
                }
                () = commit => {}
                () = self.context().clock.sleep_until(next_at) => {}
            }
            while let Some(Ok(key)) = tasks.try_join_next() {
                in_hand.remove(&key);
            }
        }
    }

    /// Returns when to look again, if nothing happens before.
    async fn begin_due(
        &self,
        in_hand: &mut HashSet<Key>,
        tasks: &mut JoinSet<Key>,
    ) -> Option<Timestamp> {
        let room = AT_A_LOOK.min(self.most_in_hand() - in_hand.len());
        // A row that is in hand can be due again, and must not hide the others.
        let limit = (room + in_hand.len()) as u32;
        let look = match queues::look(self.context(), self.queue, limit).await {
            Ok(look) => look,
            Err(fault) => {
                warn!("jobs and messages must wait: {fault}");
                return Some(self.context().now() + AFTER_DATABASE_FAULT);
            }
        };
        let mut due = look.due;
        due.retain(|row| !in_hand.contains(&row.key));
        for row in due.into_iter().take(room) {
            in_hand.insert(row.key.clone());
            let span = info_span!(parent: None, "queued", key = %row.key);
            tasks.spawn(self.clone().attempt(row).instrument(span));
        }
        look.next_at
    }

    async fn attempt(self, row: Due) -> Key {
        let key = row.key.clone();
        if let Err(fault) = self.lease_and_run(row).await {
            warn!("trying again when the database is back: {fault}");
            sleep(AFTER_DATABASE_FAULT).await;
        }
        key
    }

    async fn lease_and_run(&self, row: Due) -> crate::app::Result<()> {
        if !queues::lease(self.context(), self.queue, &row.key).await? {
            return Ok(());
        }
        let (failure, cause) =
            match AssertUnwindSafe(self.run_leased(&row.key)).catch_unwind().await {
                Ok(Ok(())) => return Ok(()),
                Ok(Err(error)) => (failure(&error), error.to_string()),
                Err(_) => (Failure::Fault, "it panicked".to_owned()),
            };
        match queues::note_failure(self.context(), self.queue, row, failure).await? {
            Some(pause) => warn!("trying again in {pause:.0?}: {cause}"),
            None => error!("it is set aside until the next start: {cause}"),
        }
        Ok(())
    }

    async fn run_leased(&self, key: &Key) -> Result<()> {
        let mut work = pin!(async {
            match self.queue {
                Queue::Jobs => kinds::run(&self.reconciler, self.pace, key).await,
                Queue::Messages | Queue::Bulk => self.reconciler.reconcile(key).await,
            }
        });
        loop {
            match timeout(RENEW_EVERY, &mut work).await {
                Ok(outcome) => return outcome,
                Err(_) => queues::renew(self.context(), self.queue, key),
            }
        }
    }

    fn most_in_hand(&self) -> usize {
        match self.queue {
            // The computer's turns spend most of their time waiting out their pace.
            Queue::Jobs => 2000,
            Queue::Messages => 500,
            Queue::Bulk => 40,
        }
    }

    fn context(&self) -> &Context {
        &self.reconciler.context
    }
}

fn failure(error: &Error) -> Failure {
    match error {
        Error::Rest(error) => error.wait().map_or(Failure::Outage, Failure::Wait),
        Error::App(error) if error.is_outage() => Failure::Outage,
        Error::App(_) => Failure::Fault,
    }
}
