//! What keeps several processes on one database from doing the same thing twice.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Context, Result};
use crate::chat::Timestamp;
use crate::store::leases;

/// Longer than one upload may take.
const UPLOAD_LEASE: Duration = Duration::from_secs(20);
const HANDOVER_POLL_INTERVAL: Duration = Duration::from_millis(250);

/// For a process that has just claimed the database. One that had it to itself may not know that
/// yet, so this waits until it has said farewell, or for the `handover` within which it must leave.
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

/// This process takes no more interactions, so its successor need not wait.
pub async fn release_exclusive_lease(context: &Context) -> Result<()> {
    context.write(|writes| leases::release_exclusive(writes, context.process)).await
}

/// Whether the next upload of a tile is left to this process.
pub async fn lease_uploads(context: &Context) -> Result<bool> {
    let now = context.now();
    let until = now + UPLOAD_LEASE;
    context.try_write(|writes| leases::take_uploads(writes, context.process, now, until)).await
}

pub async fn release_uploads(context: &Context) -> Result<()> {
    context.write(|writes| leases::release_uploads(writes, context.process)).await
}

/// Whether no process has had this interaction before. It is remembered until `expires_at`.
pub async fn is_first_delivery(context: &Context, id: u64, expires_at: Timestamp) -> Result<bool> {
    context.try_write(|writes| leases::add_interaction(writes, id, expires_at)).await
}
