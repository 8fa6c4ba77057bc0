//! Leases that stop several processes on one database from doing the same work twice.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Context, Result};
use crate::chat::Timestamp;
use crate::store::leases;

/// The lease is longer than the timeout of one upload.
const UPLOAD_LEASE: Duration = Duration::from_secs(20);
const HANDOVER_POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Waits for the previous process, which may not know yet that this one has claimed the database.
/// The wait ends when that process releases its lease, or after `handover` at the latest.
pub async fn await_handover(context: &Context, handover: Duration) -> Result<()> {
    let deadline = Instant::now() + handover;
    while let Some(last) = leases::exclusive_holder(&context.store).await? {
        if Instant::now() >= deadline {
            return context.write(|writes| leases::release_exclusive(writes, last)).await;
        }
        sleep(HANDOVER_POLL_INTERVAL).await;
    }
    Ok(())
}

pub async fn take_exclusive_lease(context: &Context) -> Result<()> {
    context.write(|writes| leases::take_exclusive(writes, context.process)).await
}

/// Tells the next process that this one takes no more interactions, so it need not wait.
pub async fn release_exclusive_lease(context: &Context) -> Result<()> {
    context.write(|writes| leases::release_exclusive(writes, context.process)).await
}

/// Takes or renews the lease on uploading tiles. Returns `false` if another process holds it.
pub async fn lease_uploads(context: &Context) -> Result<bool> {
    let now = context.now();
    let until = now + UPLOAD_LEASE;
    context.try_write(|writes| leases::take_uploads(writes, context.process, now, until)).await
}

pub async fn release_uploads(context: &Context) -> Result<()> {
    context.write(|writes| leases::release_uploads(writes, context.process)).await
}

/// Records an interaction's id until `expires_at`. Returns `false` if any process has seen it.
pub async fn is_first_delivery(context: &Context, id: u64, expires_at: Timestamp) -> Result<bool> {
    context.try_write(|writes| leases::add_interaction(writes, id, expires_at)).await
}
