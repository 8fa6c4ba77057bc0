//! Analysing a position that the caller has typed.

use crate::app::search_pool::Ticket;
use crate::app::{Caller, Context, Refusal, Result};
use crate::coach::{Analysis, Study};
use crate::rules::State;
use crate::store::games;

/// Far more than anyone has open.
const GAMES_CHECKED: u32 = 1000;

/// Refuses a study that has no move to find, or that would help in a game.
pub async fn ensure_allowed(context: &Context, caller: &Caller, study: Study) -> Result<()> {
    study.rulebook.ensure_playable(study.position).map_err(Refusal::Unplayable)?;
    ensure_not_in_play(context, caller, study.start().state()).await
}

/// Refuses a position whose values would help the caller in a rated or tournament game.
pub async fn ensure_not_in_play(context: &Context, caller: &Caller, state: &State) -> Result<()> {
    let open = games::open(&context.store, caller.member.id, GAMES_CHECKED).await?;
    if open.iter().any(|game| game.forbids_analysing(state)) {
        return Err(Refusal::PositionInPlay.into());
    }
    Ok(())
}

/// One try, of under a second.
pub async fn attempt(ticket: &Ticket<'_>, study: Study) -> Result<Analysis> {
    ticket.study(move |engine, watcher| Analysis::of(engine, study, watcher)).await
}
