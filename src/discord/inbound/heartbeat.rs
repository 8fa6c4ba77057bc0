//! An endpoint has no connection to show that it is alive, so it says so itself. At each beat it
//! also looks for what other processes have left.

use std::convert::Infallible;
use std::time::Duration;

use tracing::warn;

use crate::app::{Context, queues, uptime};

/// A beat is three transactions, and an idle bot is to make less than one a second.
const EVERY: Duration = Duration::from_secs(4);
/// Three missed beats. A longer time in which no process had one is an outage.
const USUAL_SILENCE: Duration = Duration::from_secs(12);

pub async fn run(context: &Context) -> Infallible {
    loop {
        if let Err(fault) = uptime::note_alive_quietly(context, USUAL_SILENCE).await {
            warn!("uptime was not stored: {fault}");
        }
        if let Err(fault) = queues::wake_for_others(context, EVERY).await {
            warn!("other processes' work must wait: {fault}");
        }
        tokio::time::sleep(EVERY).await;
    }
}
