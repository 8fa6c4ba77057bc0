//! Reading and changing a user's settings.

use super::{App, Result};
use crate::game::{Preferences, UserId};

impl App {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        Ok(self.store.read().await?.preferences(user).await?)
    }

    pub async fn change_preferences(
        &self,
        user: UserId,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let mut tx = self.store.write().await?;
        let mut preferences = tx.preferences(user).await?;
        change(&mut preferences);
        tx.save_preferences(user, preferences).await?;
        tx.commit().await?;
        Ok(preferences)
    }
}
