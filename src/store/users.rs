//! Queries on `users`.

use super::{Connection, Result, Session, Writer};
use crate::game::{Preferences, UserId};

impl<C: Connection> Session<C> {
    pub async fn preferences(&mut self, user: UserId) -> Result<Preferences> {
        let row = sqlx::query_as("SELECT style FROM users WHERE id = $1")
            .bind(user)
            .fetch_optional(&mut *self.0)
            .await?;
        Ok(row.map(|(style,)| Preferences { style }).unwrap_or_default())
    }
}

impl Writer {
    pub async fn save_preferences(&mut self, user: UserId, preferences: Preferences) -> Result<()> {
        sqlx::query("INSERT INTO users (id, style) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET style = $2")
            .bind(user)
            .bind(preferences.style)
            .execute(&mut *self.0)
            .await?;
        Ok(())
    }
}
