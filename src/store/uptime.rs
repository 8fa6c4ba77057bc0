//! When the bot was last able to take a move.

use std::time::Duration;

use super::{Result, Writer};
use crate::game::Timestamp;

impl Writer {
    /// Stores `now` as that time, and returns the one that it replaces.
    pub async fn swap_alive_at(&mut self, now: Timestamp) -> Result<Option<Timestamp>> {
        let before =
            sqlx::query_scalar("SELECT alive_at FROM globals").fetch_one(&mut *self.0).await?;
        sqlx::query("UPDATE globals SET alive_at = $1").bind(now).execute(&mut *self.0).await?;
        Ok(before)
    }

    /// Extends the deadline of every posted game whose time was still running at `since`.
    pub async fn extend_deadlines(&mut self, since: Timestamp, by: Duration) -> Result<()> {
        sqlx::query(
            "UPDATE games SET deadline = deadline + $2
             WHERE is_open = 1 AND channel_id IS NOT NULL AND deadline >= $1",
        )
        .bind(since)
        .bind(by.as_secs().cast_signed())
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}
