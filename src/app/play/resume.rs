//! Finding a game again, moving it to a new message, and ending it from elsewhere.

use super::games::{Changed, Draft};
use super::{games, limit};
use crate::app::{Caller, Result};
use crate::game::{Action, Game, GameId};
use crate::pending::{Reply, Task};
use crate::store::Store;

/// What is known of the channel that a game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Unchecked,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumed {
    /// The game is to be posted where the player is.
    Here,
    /// The game is a duel, and stays where it is.
    Elsewhere,
}

/// The caller's open games and challenges, those that wait for the caller first and then the
/// latest. Any that have waited too long are closed.
pub async fn open_games(store: &Store, caller: &Caller) -> Result<Vec<Game>> {
    let games = limit::stored_as_open(store, caller.member.id, caller.now).await?;
    let (mut open, expired): (Vec<_>, _) = games.into_iter().partition(|game| game.play.is_open());
    for game in expired {
        games::apply(store, game.id, caller.now, |game| Ok(game.check_deadline(caller.now)))
            .await?;
    }
    open.sort_by_key(|game| game.play.mover() != caller.side_in(game).ok());
    Ok(open)
}

/// A duel stays in its channel. If that is gone it may move, but not out of the server whose
/// ratings it counts for.
pub async fn resume(
    store: &Store,
    caller: &Caller,
    id: GameId,
    reply: &Reply,
    channel: Channel,
) -> Result<Changed<Resumed>> {
    let may_come_here = |game: &Game| {
        let (Some(home), here) = (game.placement.place, reply.place) else { return true };
        let may_move = channel == Channel::Gone && home.guild == here.guild && !here.is_bots_dm();
        !game.play.mode.is_between_members() || home.channel == here.channel || may_move
    };
    games::change(store, id, caller.now, |draft: &mut Draft| {
        let side = caller.side_in(&draft.game)?;
        let may_close = !draft.game.is_due_to_forfeit(caller.now);
        let passed = may_close.then(|| draft.game.check_deadline(caller.now)).flatten();
        if !may_come_here(&draft.game) {
            return Ok(Resumed::Elsewhere);
        }
        draft.note(passed);
        draft.game.repost(side, caller.now);
        draft.owe(Task::FindReply { reply: reply.clone(), ping: None });
        Ok(Resumed::Here)
    })
    .await
}

/// Resigns, declines or withdraws, for a player who cannot get at the game's own buttons.
pub async fn leave(store: &Store, caller: &Caller, id: GameId) -> Result<Changed> {
    games::apply(store, id, caller.now, |game| Ok(game.leave(caller.side_in(game)?, caller.now)))
        .await
}

/// Claims a win on time, for such a player.
pub async fn claim(store: &Store, caller: &Caller, id: GameId) -> Result<Changed> {
    games::apply(store, id, caller.now, |game| {
        Ok(Some(game.act(&caller.member, Action::ClaimWin, caller.now)?))
    })
    .await
}
