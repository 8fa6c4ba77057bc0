//! Queries on `outages`, and on the time at which the bot was last up.

use std::time::Duration;

use super::value::{row_struct, values};
use super::{Result, Store, Writes};
use crate::chat::Timestamp;
use crate::game::Outage;

row_struct! {
    #[derive(Clone, Copy, Debug)]
    pub struct Uptime {
        /// `None` until the bot has first connected.
        pub alive_at: Option<Timestamp>,
        pub is_down: bool,
        /// The longest gap since `alive_at`, in seconds, that does not count as an outage.
        pub usual_silence: u32,
        pub last_outage_end: Option<Timestamp>,
    }
}

pub async fn uptime(store: &Store) -> Result<Uptime> {
    let sql = "SELECT alive_at, is_down, usual_silence,
               (SELECT MAX(ended_at) FROM outages) AS last_outage_end
        FROM globals";
    store.one(sql, values![]).await
}

/// The outages that ended after `time`, oldest first.
pub async fn ending_after(store: &Store, time: Timestamp) -> Result<Vec<Outage>> {
    let sql = "SELECT began_at, ended_at FROM outages WHERE ended_at > $1 ORDER BY ended_at";
    let rows = store.all(sql, values![time]).await?;
    Ok(rows.into_iter().map(|(from, until)| Outage { from, until }).collect())
}

pub fn add(writes: &mut Writes, outage: Outage) {
    let sql = "INSERT INTO outages (began_at, ended_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    writes.add(sql, values![outage.from, outage.until]);
}

pub fn mark_alive(writes: &mut Writes, at: Timestamp, usual_silence: Duration) {
    let sql = "UPDATE globals SET is_down = 0, usual_silence = $2,
            alive_at = CASE WHEN alive_at > $1 THEN alive_at ELSE $1 END";
    writes.add(sql, values![at, usual_silence.as_secs().cast_signed()]);
}

pub fn mark_down(writes: &mut Writes) {
    writes.add("UPDATE globals SET is_down = 1", values![]);
}

pub fn delete_ended(writes: &mut Writes, before: Timestamp) {
    writes.add("DELETE FROM outages WHERE ended_at < $1", values![before]);
}
