//! Analysing a position that the caller has typed.

use super::gate;
use crate::app::search_pool::Ticket;
use crate::app::{Context, Refusal, Result};
use crate::chat::UserId;
use crate::coach::{Analysis, Gate, Study};

/// Refuses a study that has no move to find, or that would help in a game.
pub fn ensure_allowed(gate: &Gate, study: Study) -> Result<()> {
    study.rulebook.ensure_playable(study.position).map_err(Refusal::Unplayable)?;
    gate::refuse_if(gate.hides_typed(study.start().board()))
}

/// One try, of under a second. It is refused if its best turn passes a hidden board, which the
/// user's game may have come to since they asked.
pub async fn attempt(
    context: &Context,
    ticket: Ticket<'_>,
    user: UserId,
    study: Study,
) -> Result<Analysis> {
    let found = ticket.study(move |engine, watcher| Analysis::of(engine, study, watcher)).await?;
    let gate = gate::of(context, user).await?;
    gate::refuse_if(found.turn.moves().iter().any(|made| gate.hides_typed(made.before)))?;
    Ok(found)
}
