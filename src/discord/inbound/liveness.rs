//! Records when the bot is up, so that its outages can be added to games' deadlines.

use std::convert::Infallible;
use std::time::Duration;

use tracing::warn;

use crate::app::{Context, queues, uptime};
use crate::chat::Timestamp;

/// The least time between writes, since a busy connection has events all the time.
const RECORD_INTERVAL: Duration = Duration::from_secs(5);

/// Even an idle connection hears from Discord about every 41 s, so a longer silence is an outage.
const MAX_GATEWAY_SILENCE: Duration = Duration::from_secs(55);

/// Stores whether the gateway is up. A write that fails is retried at the next check.
pub struct UptimeRecorder<'a> {
    context: &'a Context,
    /// When the bot was last stored as up. `None` while it is stored as down.
    last_recorded: Option<Timestamp>,
    /// Whether an outage since `last_recorded` has yet to be stored.
    was_cut_off: bool,
}

impl<'a> UptimeRecorder<'a> {
    /// Assumes that the bot is already stored as down.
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
            // The database is down, so no move could have been stored either.
            self.was_cut_off = self.last_recorded.is_some();
        }
    }
}

fn is_stored(outcome: crate::app::Result<()>) -> bool {
    outcome.inspect_err(|error| warn!("uptime was not stored: {error}")).is_ok()
}

/// Each heartbeat takes three transactions, and an idle bot should make fewer than one a second.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(4);
/// If no process records a heartbeat for this long, which is three beats, the gap is an outage.
const MAX_HEARTBEAT_GAP: Duration = Duration::from_secs(12);

pub async fn run_heartbeat(context: &Context) -> Infallible {
    loop {
        if let Err(error) = uptime::record_heartbeat(context, MAX_HEARTBEAT_GAP).await {
            warn!("uptime was not stored: {error}");
        }
        if let Err(error) = queues::wake_if_due_soon(context, HEARTBEAT_INTERVAL).await {
            warn!("cannot poll for other processes' work: {error}");
        }
        tokio::time::sleep(HEARTBEAT_INTERVAL).await;
    }
}
