//! Analysing a position that the caller has typed.

use super::gate;
use crate::app::search_pool::SearchPermit;
use crate::app::{Context, Refusal, Result};
use crate::chat::UserId;
use crate::coach::{Analysis, AnalysisPosition, ValueGate};

/// Refuses a study that has no move to find, or that would help in a game.
pub fn ensure_analysable(gate: &ValueGate, root: AnalysisPosition) -> Result<()> {
    root.rulebook.ensure_playable(root.position).map_err(Refusal::Unplayable)?;
    gate::refuse_if(gate.hides_typed(root.start().board()))
}

/// One try, of under a second. It is refused if its best turn passes a hidden board, which the
/// user's game may have come to since they asked.
pub async fn analyse_once(
    context: &Context,
    permit: SearchPermit<'_>,
    user: UserId,
    root: AnalysisPosition,
) -> Result<Analysis> {
    let found = permit.analyse(move |engine, watcher| Analysis::of(engine, root, watcher)).await?;
    let gate = gate::load(context, user).await?;
    gate::refuse_if(found.turn.moves().iter().any(|mv| gate.hides_typed(mv.before)))?;
    Ok(found)
}
