//! Time that the bot was down costs nobody a game.

use std::time::Duration;

use super::{App, Result};
use crate::game::Timestamp;
use crate::store::Writer;

/// How often a connected bot calls [`App::note_alive`].
pub const HEARTBEAT: Duration = Duration::from_secs(10);

impl App {
    /// Gives every open game back the time since the bot was last alive.
    pub async fn note_start(&self, now: Timestamp) -> Result<()> {
        let mut tx = self.store.write().await?;
        make_up_for(&mut tx, Duration::ZERO, now).await?;
        Ok(tx.commit().await?)
    }

    pub async fn note_alive(&self, now: Timestamp) -> Result<()> {
        let mut tx = self.store.write().await?;
        make_up_for_missed_beats(&mut tx, now).await?;
        Ok(tx.commit().await?)
    }
}

pub async fn make_up_for_missed_beats(tx: &mut Writer, now: Timestamp) -> Result<()> {
    make_up_for(tx, HEARTBEAT * 2, now).await
}

/// Extends deadlines by the silence since the last sign of life, if it was longer than `usual`.
async fn make_up_for(tx: &mut Writer, usual: Duration, now: Timestamp) -> Result<()> {
    match tx.swap_alive_at(now).await? {
        Some(last) if now.since(last) > usual => {
            Ok(tx.extend_deadlines(last, now.since(last)).await?)
        }
        _ => Ok(()),
    }
}
