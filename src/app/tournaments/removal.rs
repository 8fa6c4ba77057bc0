//! Taking a player out of a tournament, which a manager may do, and its organiser before the start.

use super::stored;
use crate::app::{Caller, Context, Result};
use crate::chat::{Member, UserId};
use crate::game::TournamentId;
use crate::tournament::{Refusal, Tournament};

/// Those whom the caller may remove.
pub async fn candidates(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
) -> Result<Vec<Member>> {
    let tournament = stored::load(context, id).await?;
    tournament.ensure_run_by(caller.member.id, caller.rights)?;
    Ok(tournament.removable()?)
}

/// The one among the [`candidates`] who is `user`.
pub async fn candidate(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<Member> {
    let candidates = candidates(context, caller, id).await?;
    let found = candidates.into_iter().find(|member| member.id == user);
    Ok(found.ok_or(Refusal::NobodyToRemove)?)
}

pub async fn remove(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<()> {
    let remover = caller.member.id;
    let remove = |tournament: &mut Tournament| {
        tournament.ensure_run_by(remover, caller.rights)?;
        Ok(tournament.remove(user, remover)?)
    };
    stored::change_as(context, remover, id, remove).await?;
    Ok(())
}
