//! Records when the bot is up, by the gateway or by HTTP, so that outages can be added to
//! deadlines.

use std::convert::Infallible;
use std::time::Duration;

use tracing::warn;

use crate::app::{Context, queues, uptime};
use crate::chat::Timestamp;

/// A busy connection shows life all the time, and is written down this often.
const RECORD_INTERVAL: Duration = Duration::from_secs(5);

/// An idle connection answers a heartbeat about every 41 s. A longer silence is an outage.
const MAX_GATEWAY_SILENCE: Duration = Duration::from_secs(55);

/// What is stored is tried again at the next look, should storing it fail.
pub struct UptimeRecorder<'a> {
    context: &'a Context,
    /// The last sign that was stored. `None` if an outage is stored as going on.
    last_recorded: Option<Timestamp>,
    /// Discord or the database has been out of reach since then.
    was_cut_off: bool,
}

impl<'a> UptimeRecorder<'a> {
    /// For a bot that is already stored as down.
    pub fn new(context: &'a Context) -> Self {
        Self { context, last_recorded: None, was_cut_off: false }
    }

    pub async fn record_down(&mut self) {
        self.was_cut_off = self.last_recorded.is_some();
        if self.was_cut_off && is_stored(uptime::record_down(self.context).await) {
            self.last_recorded = None;
            self.was_cut_off = false;
        }
    }

    pub async fn record_alive(&mut self, at: Timestamp) {
        if self.was_cut_off {
            self.record_down().await;
        }
        let is_due =
            !self.was_cut_off && self.last_recorded.is_none_or(|last| last + RECORD_INTERVAL <= at);
        if !is_due {
            return;
        }
        if is_stored(uptime::record_alive(self.context, at, MAX_GATEWAY_SILENCE).await) {
            self.last_recorded = Some(at);
        } else {
            // No move could have been stored either.
            self.was_cut_off = self.last_recorded.is_some();
        }
    }
}

fn is_stored(outcome: crate::app::Result<()>) -> bool {
    outcome.inspect_err(|error| warn!("uptime was not stored: {error}")).is_ok()
}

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
