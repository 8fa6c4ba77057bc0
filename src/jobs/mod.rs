//! What the bot does between taps. A [`Worker`] for each queue takes rows as they fall due, and
//! hands messages to the reconciler and jobs to [`kinds`].

mod backups;
mod kinds;
mod slow_answers;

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

use crate::app::Context;
use crate::app::queues::{self, Failure};
use crate::chat::Timestamp;
use crate::discord::messages::{Error, Reconciler, Result};
use crate::pending::{DueRow, Queue, QueueKey};
pub use backups::DailyBackups;

/// The most rows that one poll starts.
const MAX_ROWS_PER_POLL: usize = 64;
/// The least time between polls, since every commit wakes the worker.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const DATABASE_RETRY_DELAY: Duration = Duration::from_secs(1);
const LEASE_RENEWAL_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Worker {
    pub queue: Queue,
    pub reconciler: Arc<Reconciler>,
    /// The pause before each move of the computer's, so that a player can follow its turn.
    pub pace: Duration,
}

impl Worker {
    /// Dropping this future cancels the rows in flight. They are retried when their leases expire.
    pub async fn run(self) -> Infallible {
        let mut in_flight = HashSet::new();
        let mut tasks = JoinSet::new();
        loop {
            let commit = self.context().next_commit();
            let next_at = self.start_due(&mut in_flight, &mut tasks).await;
            sleep(POLL_INTERVAL).await;
            tokio::select! {
                biased;
                Some(Ok(key)) = tasks.join_next() => {
                    in_flight.remove(&key);
                }
                () = commit => {}
                () = self.context().clock.sleep_until(next_at) => {}
            }
            while let Some(Ok(key)) = tasks.try_join_next() {
                in_flight.remove(&key);
            }
        }
    }

    /// Starts the rows that are due, and returns when to poll again.
    async fn start_due(
        &self,
        in_flight: &mut HashSet<QueueKey>,
        tasks: &mut JoinSet<QueueKey>,
    ) -> Option<Timestamp> {
        let room = MAX_ROWS_PER_POLL.min(self.max_in_flight() - in_flight.len());
        // Rows in flight can be due again, so read extra rows to get past them.
        let limit = (room + in_flight.len()) as u32;
        let poll = match queues::poll(self.context(), self.queue, limit).await {
            Ok(poll) => poll,
            Err(error) => {
                warn!("cannot poll the queue: {error}");
                return Some(self.context().now() + DATABASE_RETRY_DELAY);
            }
        };
        let mut due = poll.due;
        due.retain(|row| !in_flight.contains(&row.key));
        for row in due.into_iter().take(room) {
            in_flight.insert(row.key.clone());
            let span = info_span!(parent: None, "queued", key = %row.key);
            tasks.spawn(self.clone().attempt(row).instrument(span));
        }
        poll.next_at
    }

    async fn attempt(self, row: DueRow) -> QueueKey {
        let key = row.key.clone();
        if let Err(error) = self.lease_and_run(row).await {
            warn!("retrying when the database is back: {error}");
            sleep(DATABASE_RETRY_DELAY).await;
        }
        key
    }

    async fn lease_and_run(&self, row: DueRow) -> crate::app::Result<()> {
        if !queues::lease(self.context(), self.queue, &row.key).await? {
            return Ok(());
        }
        let (failure, cause) =
            match AssertUnwindSafe(self.run_leased(&row.key)).catch_unwind().await {
                Ok(Ok(())) => return Ok(()),
                Ok(Err(error)) => (classify(&error), error.to_string()),
                Err(_) => (Failure::OwnFault, "it panicked".to_owned()),
            };
        match queues::record_failure(self.context(), self.queue, row, failure).await? {
            Some(pause) => warn!("retrying in {pause:.0?}: {cause}"),
            None => error!("skipped until the next start, after repeated failures: {cause}"),
        }
        Ok(())
    }

    async fn run_leased(&self, key: &QueueKey) -> Result<()> {
        let mut work = pin!(async {
            match self.queue {
                Queue::Jobs => kinds::run(&self.reconciler, self.pace, key).await,
                Queue::Messages | Queue::Bulk => self.reconciler.reconcile(key).await,
            }
        });
        loop {
            match timeout(LEASE_RENEWAL_INTERVAL, &mut work).await {
                Ok(outcome) => return outcome,
                Err(_) => queues::renew(self.context(), self.queue, key),
            }
        }
    }

    fn max_in_flight(&self) -> usize {
        match self.queue {
            // The limit is high because the computer's turns mostly sleep between sowings.
            Queue::Jobs => 2000,
            Queue::Messages => 500,
            Queue::Bulk => 40,
        }
    }

    fn context(&self) -> &Context {
        &self.reconciler.context
    }
}

fn classify(error: &Error) -> Failure {
    match error {
        Error::Rest(error) => error.retry_after().map_or(Failure::Outage, Failure::Wait),
        Error::App(error) if error.is_outage() => Failure::Outage,
        Error::App(_) => Failure::OwnFault,
    }
}
