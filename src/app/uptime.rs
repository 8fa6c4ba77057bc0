//! Adds the bot's outages to games' deadlines, so that nobody loses on time while it is down.

use std::time::Duration;

use super::{Context, Result};
use crate::chat::Timestamp;
use crate::game::{Game, Outage};
use crate::store::Writes;
use crate::store::outages::{self, Uptime};

/// Records that the bot was up at `at`. A later gap longer than `max_silence` is an outage.
pub async fn record_alive(context: &Context, at: Timestamp, max_silence: Duration) -> Result<()> {
    context.commit(alive_writes(context, at, max_silence).await?).await
}

/// Like [`record_alive`] for the current time, but without waking the workers.
pub async fn record_heartbeat(context: &Context, max_silence: Duration) -> Result<()> {
    let writes = alive_writes(context, context.now(), max_silence).await?;
    Ok(context.store.commit(writes).await?)
}

/// Records that the bot is disconnected, so that even a short gap counts as an outage.
pub async fn record_down(context: &Context) -> Result<()> {
    context.write(outages::mark_down).await
}

/// Extends a stored deadline by all the time in which the clock was stopped or the bot was down.
pub(super) async fn extend_deadline(
    context: &Context,
    game: &mut Game,
    uptime: Uptime,
) -> Result<()> {
    let is_in_terminal = game.placement.place.is_none();
    if !game.play.is_open() || is_in_terminal {
        return Ok(());
    }
    let now = context.now();
    game.extend_until_shown(now);
    if uptime.last_outage_end > Some(game.timing.counted_until) {
        for outage in outages::ending_after(&context.store, game.timing.counted_until).await? {
            game.timing.extend_for(outage);
        }
    }
    // Count an outage that is not stored yet, since a claim of a win may come right after it.
    if let Some(outage) = ongoing_outage(uptime, now) {
        game.timing.extend_for(outage);
    }
    Ok(())
}

async fn alive_writes(context: &Context, at: Timestamp, max_silence: Duration) -> Result<Writes> {
    let uptime = outages::uptime(&context.store).await?;
    let mut writes = Writes::default();
    if let Some(outage) = ongoing_outage(uptime, at) {
        outages::add(&mut writes, outage);
    }
    outages::mark_alive(&mut writes, at, max_silence);
    Ok(writes)
}

fn ongoing_outage(uptime: Uptime, now: Timestamp) -> Option<Outage> {
    let from = uptime.alive_at?;
    let is_silent = now.since(from) > Duration::from_secs(uptime.usual_silence.into());
    // Times are whole seconds, so the end is rounded up, in the mover's favour.
    let until = now + Duration::from_secs(1);
    (uptime.is_down || is_silent).then_some(Outage { from, until })
}
