//! Time that the bot was down costs nobody a game.

use std::time::Duration;

use super::Result;
use crate::game::{Game, Outage, Timestamp};
use crate::store::outages::{self, Uptime};
use crate::store::{Store, Writes};

/// An idle connection answers a heartbeat about every 41 s. A longer silence is an outage.
const USUAL_SILENCE: Duration = Duration::from_secs(55);

/// The bot could take a move at this time. That ends any outage.
pub async fn note_alive(store: &Store, at: Timestamp) -> Result<()> {
    let (uptime, mut writes) = (outages::uptime(store).await?, Writes::default());
    if let Some(outage) = ongoing(uptime, at) {
        outages::add(&mut writes, outage);
    }
    outages::set_uptime(&mut writes, uptime.alive_at.max(Some(at)), false);
    Ok(store.commit(writes).await?)
}

/// The bot is not connected, so even a short time since its last sign of life is an outage.
pub async fn note_down(store: &Store) -> Result<()> {
    let alive_at = outages::uptime(store).await?.alive_at;
    Ok(store.commit(Writes::of(|writes| outages::set_uptime(writes, alive_at, true))).await?)
}

pub(super) async fn allow_for_outages(
    store: &Store,
    game: &mut Game,
    uptime: Uptime,
    now: Timestamp,
) -> Result<()> {
    if !game.play.is_open() || game.posting.place.is_none() {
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
    let (from, usual) =
        (uptime.alive_at?, if uptime.is_down { Duration::ZERO } else { USUAL_SILENCE });
    (now.since(from) > usual).then_some(Outage { from, until: now })
}
