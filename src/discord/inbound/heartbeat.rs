//! An endpoint has no connection to show that it is alive, so it says so itself. Each beat also
//! wakes the workers, which is how they find what other processes have left.

use std::convert::Infallible;
use std::time::Duration;

use tracing::warn;

use crate::app::{Context, uptime};

const EVERY: Duration = Duration::from_secs(2);
/// Four missed beats. A longer time in which no process had one is an outage.
const USUAL_SILENCE: Duration = Duration::from_secs(8);

pub async fn run(context: &Context) -> Infallible {
    loop {
        if let Err(fault) = uptime::note_alive(context, context.now(), USUAL_SILENCE).await {
            warn!("uptime was not stored: {fault}");
        }
        tokio::time::sleep(EVERY).await;
    }
}
