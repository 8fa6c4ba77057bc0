//! Stores when the bot could take a move, so that the time between can be given back.

use std::time::Duration;

use tracing::warn;

use crate::app::{Context, uptime};
use crate::chat::Timestamp;

/// A busy connection shows life all the time, and is written down this often.
const BETWEEN_NOTES: Duration = Duration::from_secs(5);

/// An idle connection answers a heartbeat about every 41 s. A longer silence is an outage.
const USUAL_SILENCE: Duration = Duration::from_secs(55);

/// What is stored is tried again at the next look, should storing it fail.
pub struct SignsOfLife<'a> {
    context: &'a Context,
    /// The last sign that was stored. `None` if an outage is stored as going on.
    noted: Option<Timestamp>,
    /// Discord or the database has been out of reach since then.
    was_cut_off: bool,
}

impl<'a> SignsOfLife<'a> {
    /// For a bot that is already stored as down.
    pub fn new(context: &'a Context) -> Self {
        Self { context, noted: None, was_cut_off: false }
    }

    pub async fn note_down(&mut self) {
        self.was_cut_off = self.noted.is_some();
        if self.was_cut_off && is_stored(uptime::note_down(self.context).await) {
            self.noted = None;
            self.was_cut_off = false;
        }
    }

    pub async fn note_alive(&mut self, at: Timestamp) {
        if self.was_cut_off {
            self.note_down().await;
        }
        let is_due = !self.was_cut_off && self.noted.is_none_or(|last| last + BETWEEN_NOTES <= at);
        if !is_due {
            return;
        }
        if is_stored(uptime::note_alive(self.context, at, USUAL_SILENCE).await) {
            self.noted = Some(at);
        } else {
            // No move could have been stored either.
            self.was_cut_off = self.noted.is_some();
        }
    }
}

fn is_stored(outcome: crate::app::Result<()>) -> bool {
    outcome.inspect_err(|fault| warn!("uptime was not stored: {fault}")).is_ok()
}
