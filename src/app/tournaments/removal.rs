//! Taking a player out of a tournament, which its organiser or a manager may do.

use super::stored;
use crate::app::change::{Change, until_stored};
use crate::app::{Caller, Context, Result};
use crate::chat::{Member, UserId};
use crate::game::TournamentId;
use crate::pending::Job;
use crate::tournament::Refusal;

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

/// A game that they are playing is called off, so that nobody is made to lose rating. The caller's
/// own is played out, or this would be a way out of losing it.
pub async fn remove(
    context: &Context,
    caller: &Caller,
    id: TournamentId,
    user: UserId,
) -> Result<()> {
    until_stored(|| async {
        let mut change = Change::new(context);
        let before = stored::load(context, id).await?;
        before.ensure_run_by(caller.member.id, caller.rights)?;
        let mut tournament = before.clone();
        let game = tournament.remove(user)?;
        stored::save(&mut change, &before, &mut tournament);
        let callers_game =
            before.field.seat_of(caller.member.id).and_then(|seat| before.field.game_of(seat));
        if let Some(game) = game
            && Some(game) != callers_game
        {
            change.schedule(&Job::CallOff(game), change.now);
        }
        change.commit().await
    })
    .await
}
