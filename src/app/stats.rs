//! Looking up a record.

use super::{App, Result, Visit};
use crate::game::{Record, UserId};

impl App {
    pub async fn record(&self, visit: &Visit, user: UserId) -> Result<Record> {
        // Games that the caller has abandoned go on record first.
        self.open_games(visit).await?;
        Ok(self.store.read().await?.record(user).await?)
    }
}
