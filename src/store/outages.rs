//! Queries on `outages`, and on the last sign of life.

use sqlx::FromRow;

use super::writes::row;
use super::{Result, Store, Writes};
use crate::game::{Outage, Timestamp};

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Uptime {
    /// `None` until the bot has first connected.
    pub alive_at: Option<Timestamp>,
    pub is_down: bool,
    pub last_outage_end: Option<Timestamp>,
}

pub async fn uptime(store: &Store) -> Result<Uptime> {
    sqlx::query_as(
        "SELECT alive_at, is_down, (SELECT MAX(ended_at) FROM outages) AS last_outage_end
         FROM globals",
    )
    .fetch_one(&mut *store.reader().await)
    .await
}

/// Oldest first.
pub async fn ending_after(store: &Store, time: Timestamp) -> Result<Vec<Outage>> {
    sqlx::query_as("SELECT began_at, ended_at FROM outages WHERE ended_at > $1 ORDER BY ended_at")
        .bind(time)
        .fetch_all(&mut *store.reader().await)
        .await
        .map(|rows| rows.into_iter().map(|(from, until)| Outage { from, until }).collect())
}

pub fn add(writes: &mut Writes, outage: Outage) {
    writes.add(
        "INSERT INTO outages (began_at, ended_at) VALUES {rows} ON CONFLICT DO NOTHING",
        row![outage.from, outage.until],
    );
}

pub fn set_uptime(writes: &mut Writes, alive_at: Option<Timestamp>, is_down: bool) {
    writes.add(
        "WITH new (alive_at, is_down) AS (VALUES {rows})
         UPDATE globals SET alive_at = new.alive_at, is_down = new.is_down FROM new",
        row![alive_at, is_down],
    );
}
