//! Taking a player out of a tournament, which a manager may do, and its organiser before the start.

use super::stored;
use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Caller, Context, Result};
use crate::chat::{Member, UserId};
use crate::game::TournamentId;
use crate::tournament::TournamentRefusal;

/// Those whom the caller may remove.
pub async fn removal_candidates(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
) -> Result<Vec<Member>> {
    let tournament = stored::load(context, id).await?;
    tournament.ensure_run_by(caller.member.id, caller.rights)?;
    Ok(tournament.removable()?)
}

/// The one among the [`candidates`] who is `user`.
pub async fn removal_candidate(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<Member> {
    let candidates = removal_candidates(context, caller, id).await?;
    let found = candidates.into_iter().find(|member| member.id == user);
    Ok(found.ok_or(TournamentRefusal::NobodyToRemove)?)
}

pub async fn remove(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<()> {
    let remover = caller.member.id;
    retry_on_conflict(|| async {
        let mut change = Change::new(context);
        // The remover's id is stored, and they may be deleting their data at this moment.
        change.guard(remover).await?;
        let before = stored::load(context, id).await?;
        before.ensure_run_by(remover, caller.rights)?;
        let mut tournament = before.clone();
        tournament.remove(user, remover)?;
        stored::commit_if_changed(change, &before, tournament).await
    })
    .await?;
    Ok(())
}
