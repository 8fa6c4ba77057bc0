//! A user's settings, and their removal from every table.

use super::{Connection, Result, Session, Writer};
use crate::game::{Preferences, UserId};

/// In an order that leaves no reference dangling. Duels stay, for the opponents' sake.
const ERASURES: &[&str] = &[
    "UPDATE results SET rival_id = NULL
     WHERE game_id IN (SELECT game_id FROM results WHERE user_id = $1) AND rival_id = $1",
    "DELETE FROM results WHERE user_id = $1",
    "DELETE FROM games WHERE (blue_id = $1 AND red_id IS NULL) OR (red_id = $1 AND blue_id IS NULL)",
    "UPDATE games SET blue_id = NULL, blue_name = NULL WHERE blue_id = $1",
    "UPDATE games SET red_id = NULL, red_name = NULL WHERE red_id = $1",
    "DELETE FROM standings WHERE user_id = $1",
    "DELETE FROM puzzle_tries WHERE user_id = $1",
    "DELETE FROM users WHERE id = $1",
];

impl<C: Connection> Session<C> {
    pub async fn preferences(&mut self, user: UserId) -> Result<Preferences> {
        let query = sqlx::query_as("SELECT style, is_muted FROM users WHERE id = $1");
        let row = query.bind(user).fetch_optional(&mut *self.0).await?;
        Ok(row.map(|(style, is_muted)| Preferences { style, is_muted }).unwrap_or_default())
    }
}

impl Writer {
    pub async fn save_preferences(&mut self, user: UserId, preferences: Preferences) -> Result<()> {
        sqlx::query(
            "INSERT INTO users (id, style, is_muted) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET style = $2, is_muted = $3",
        )
        .bind(user)
        .bind(preferences.style)
        .bind(preferences.is_muted)
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    pub async fn erase(&mut self, user: UserId) -> Result<()> {
        for &erasure in ERASURES {
            sqlx::query(erasure).bind(user).execute(&mut *self.0).await?;
        }
        Ok(())
    }
}
