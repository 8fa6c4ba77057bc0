//! What keeps several processes on one database from doing the same thing twice.

use std::time::Duration;

use super::{Context, Result};
use crate::chat::Timestamp;
use crate::store::{interactions, leases};

/// Longer than one upload may take.
const UPLOAD_LEASE: Duration = Duration::from_secs(20);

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
    context.try_write(|writes| interactions::add(writes, id, expires_at)).await
}
