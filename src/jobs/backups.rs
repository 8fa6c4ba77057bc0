//! Backs a SQLite database up once a day.
//!
//! This task is not a row in `jobs`, because it must keep warning when the disk is too full for a
//! commit. The backups' folder already shows when the next one is due.

use std::convert::Infallible;
use std::path::PathBuf;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tracing::{info, warn};

use crate::app::Context;
use crate::chat::{DAY, Timestamp};
use crate::store::{BackupReason, Backups};

const RETRY_AFTER: Duration = Duration::from_hours(1);
/// The least time between checks of the clock, since a busy bot commits constantly.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

pub struct DailyBackups {
    backups: Backups,
    first_at: Timestamp,
}

impl DailyBackups {
    /// Call this before opening the database, so that a new one can be told from an existing one.
    pub fn new(backups: Backups, now: Timestamp) -> Self {
        Self { first_at: backups.next_daily_at(now), backups }
    }

    pub async fn run(&self, context: &Context) -> Infallible {
        let mut due_at = self.first_at;
        loop {
            wait_until(context, due_at).await;
            let now = context.now();
            due_at = match self.back_up(now).await {
                Ok(path) => {
                    info!("Wrote and checked the backup {}", path.display());
                    self.expire(now).await;
                    now + DAY
                }
                Err(error) => {
                    warn!("The daily backup was skipped, and is retried in an hour: {error:#}");
                    now + RETRY_AFTER
                }
            };
        }
    }

    async fn back_up(&self, now: Timestamp) -> anyhow::Result<PathBuf> {
        self.run_blocking(move |backups| {
            backups.expire_to_make_room(now)?;
            Handle::current().block_on(backups.make(BackupReason::Daily, now))
        })
        .await
    }

    async fn expire(&self, now: Timestamp) {
        if let Err(error) = self.run_blocking(move |backups| backups.expire(now)).await {
            warn!("Old backups were not deleted: {error:#}");
        }
    }

    /// Runs `work` on a blocking thread, because syncing or deleting a large file would delay taps.
    async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Backups) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let backups = self.backups.clone();
        spawn_blocking(move || work(&backups)).await?
    }
}

/// A timer alone would miss a jump of the clock, as after a machine has slept. A running bot commits
/// at least once a minute, so the clock is read again after commits.
async fn wait_until(context: &Context, time: Timestamp) {
    while context.now() < time {
        tokio::select! {
            biased;
            () = context.clock.sleep_until(Some(time)) => {}
            () = context.next_commit() => sleep(CHECK_INTERVAL).await,
        }
    }
}
