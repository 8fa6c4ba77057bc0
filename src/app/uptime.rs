//! Time that the bot was down costs nobody a game.

use std::time::Duration;

use super::Result;
use crate::chat::Timestamp;
use crate::game::{Game, Outage};
use crate::store::outages::Uptime;
use crate::store::{Store, Writes, outages};

/// The bot could take a move at this time. That ends any outage. A silence from now on is
/// another once it is longer than `usual_silence`.
pub async fn note_alive(store: &Store, at: Timestamp, usual_silence: Duration) -> Result<()> {
    let uptime = outages::uptime(store).await?;
    let mut writes = Writes::default();
    if let Some(outage) = ongoing(uptime, at) {
        outages::add(&mut writes, outage);
    }
    outages::note_alive(&mut writes, at, usual_silence);
    Ok(store.commit(writes).await?)
}

/// The bot is not connected, so even a short time since its last sign of life is an outage.
pub async fn note_down(store: &Store) -> Result<()> {
    Ok(store.commit(Writes::of(outages::note_down)).await?)
}

pub(super) async fn allow_for_outages(
    store: &Store,
    game: &mut Game,
    uptime: Uptime,
    now: Timestamp,
) -> Result<()> {
    if !game.play.is_open() || game.placement.place.is_none() {
        return Ok(());
    }
    if uptime.last_outage_end > Some(game.timing.counted_until) {
        for outage in outages::ending_after(store, game.timing.counted_until).await? {
            game.timing.allow_for(outage);
        }
    }
    // A claim may be the very first thing to arrive after a silence.
    if let Some(outage) = ongoing(uptime, now) {
        game.timing.allow_for(outage);
    }
    Ok(())
}

fn ongoing(uptime: Uptime, now: Timestamp) -> Option<Outage> {
    let from = uptime.alive_at?;
    let usual = if uptime.is_down {
        Duration::ZERO
    } else {
        Duration::from_secs(uptime.usual_silence.into())
    };
    (now.since(from) > usual).then_some(Outage { from, until: now })
}
