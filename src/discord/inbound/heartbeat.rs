//! An endpoint has no connection to show that it is alive, so it says so itself. At each beat it
//! also looks for what other processes have left.

use std::convert::Infallible;
use std::time::Duration;

use tracing::warn;

use crate::app::{Context, queues, uptime};

/// A beat is three transactions, and an idle bot is to make less than one a second.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(4);
/// Three missed beats. A longer time in which no process had one is an outage.
const MAX_HEARTBEAT_GAP: Duration = Duration::from_secs(12);

pub async fn run_heartbeat(context: &Context) -> Infallible {
    loop {
        if let Err(error) = uptime::record_heartbeat(context, MAX_HEARTBEAT_GAP).await {
            warn!("uptime was not stored: {error}");
        }
        if let Err(error) = queues::wake_if_due_soon(context, HEARTBEAT_INTERVAL).await {
            warn!("other processes' work must wait: {error}");
        }
        tokio::time::sleep(HEARTBEAT_INTERVAL).await;
    }
}
