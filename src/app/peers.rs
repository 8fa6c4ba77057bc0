//! What a process does so that several can serve one database as one bot.

use std::time::Duration;

use super::Result;
use super::change::try_commit;
use super::owed::LATEST_LANDING;
use crate::chat::{InteractionToken, Timestamp};
use crate::store::{Store, Writes, interactions, owed, processes};

pub use crate::store::processes::ProcessId;

/// How often [`note_heartbeat`] is to be called.
pub const HEARTBEAT: Duration = Duration::from_secs(2);
const PEER_TIMEOUT: Duration = Duration::from_secs(10);
/// Longer than one upload may take.
const UPLOAD_LEASE: Duration = Duration::from_secs(20);

/// Says that `own` is alive, and clears up after any process that has died.
///
/// The work that one had in hand is taken when its lease ends. But a request that it left in flight
/// may have landed on a newer board, so the games that were tapped about then are drawn again.
pub async fn note_heartbeat(store: &Store, own: ProcessId, now: Timestamp) -> Result<()> {
    store.commit(Writes::of(|writes| processes::note_alive(writes, own, now))).await?;
    for (dead, alive_at) in processes::silent_since(store, now - PEER_TIMEOUT).await? {
        let tapped = [alive_at - HEARTBEAT, alive_at + PEER_TIMEOUT];
        let mut writes = Writes::of(|writes| processes::remove(writes, dead));
        owed::recheck_boards(
            &mut writes,
            tapped.map(InteractionToken::expiry),
            alive_at + LATEST_LANDING,
        );
        try_commit(store, writes).await?;
    }
    Ok(())
}

/// For a process that has left nothing in flight.
pub async fn sign_off(store: &Store, own: ProcessId) -> Result<()> {
    try_commit(store, Writes::of(|writes| processes::remove(writes, own))).await.map(drop)
}

/// Whether the next upload of a tile is left to `own`.
pub async fn lease_uploads(store: &Store, own: ProcessId, now: Timestamp) -> Result<bool> {
    try_commit(
        store,
        Writes::of(|writes| processes::lease_uploads(writes, own, now, now + UPLOAD_LEASE)),
    )
    .await
}

pub async fn release_uploads(store: &Store, own: ProcessId, now: Timestamp) -> Result<()> {
    try_commit(store, Writes::of(|writes| processes::lease_uploads(writes, own, now, Timestamp(0))))
        .await
        .map(drop)
}

/// Whether no process has had this interaction before. It is remembered until `expires_at`.
pub async fn is_first_delivery(store: &Store, id: u64, expires_at: Timestamp) -> Result<bool> {
    try_commit(store, Writes::of(|writes| interactions::add(writes, id, expires_at))).await
}
