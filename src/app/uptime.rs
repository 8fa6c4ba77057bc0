//! Time that the bot was down costs nobody a game.

use std::time::Duration;

use super::{App, Result};
use crate::game::Timestamp;

/// How often a connected bot calls [`App::note_alive`].
pub const HEARTBEAT: Duration = Duration::from_secs(10);

impl App {
    /// Gives every open game back the time since the bot was last alive.
    pub async fn note_start(&self, now: Timestamp) -> Result<()> {
        self.make_up_for_silence(Duration::ZERO, now).await
    }

    pub async fn note_alive(&self, now: Timestamp) -> Result<()> {
        self.make_up_for_silence(HEARTBEAT * 2, now).await
    }

    /// A connection has turned out to be dead, and may have been for the last `unnoticed`.
    pub async fn note_outage(&self, unnoticed: Duration, now: Timestamp) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.extend_deadlines(now - unnoticed, unnoticed).await?;
        Ok(tx.commit().await?)
    }

    /// Extends deadlines by the time since the last sign of life, if that was longer than `usual`.
    async fn make_up_for_silence(&self, usual: Duration, now: Timestamp) -> Result<()> {
        let mut tx = self.store.write().await?;
        if let Some(last) = tx.swap_alive_at(now).await?.filter(|&last| now.since(last) > usual) {
            tx.extend_deadlines(last, now.since(last)).await?;
        }
        Ok(tx.commit().await?)
    }
}
