//! Finding a game again, moving it to a new message, and ending it from elsewhere.

use super::games::{Changed, Draft};
use super::{games, limit};
use crate::app::{Result, Visit};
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
pub async fn open_games(store: &Store, visit: &Visit) -> Result<Vec<Game>> {
    let games = limit::stored_as_open(store, visit.member.id, visit.now).await?;
    let (mut open, expired): (Vec<_>, _) = games.into_iter().partition(|game| game.play.is_open());
    for game in expired {
        games::apply(store, game.id, visit.now, |game| Ok(game.check_deadline(visit.now))).await?;
    }
    open.sort_by_key(|game| game.play.mover() != visit.side_in(game).ok());
    Ok(open)
}

/// A duel stays in its channel. If that is gone it may move, but not out of the server whose
/// ratings it counts for.
pub async fn resume(
    store: &Store,
    visit: &Visit,
    id: GameId,
    reply: &Reply,
    channel: Channel,
) -> Result<Changed<Resumed>> {
    let may_come_here = |game: &Game| {
        let (Some(home), here) = (game.posting.place, reply.place) else { return true };
        let may_move = channel == Channel::Gone && home.guild == here.guild && !here.is_bots_dm();
        !game.play.is_duel() || home.channel == here.channel || may_move
    };
    games::change(store, id, visit.now, |draft: &mut Draft| {
        let side = visit.side_in(&draft.game)?;
        let may_close = !draft.game.is_due_to_forfeit(visit.now);
        let passed = may_close.then(|| draft.game.check_deadline(visit.now)).flatten();
        if !may_come_here(&draft.game) {
            return Ok(Resumed::Elsewhere);
        }
        draft.note(passed);
        draft.game.repost(side, visit.now);
        draft.owe(Task::FindReply { reply: reply.clone(), call: None });
        Ok(Resumed::Here)
    })
    .await
}

/// Resigns, declines or withdraws, for a player who cannot get at the game's own buttons.
pub async fn leave(store: &Store, visit: &Visit, id: GameId) -> Result<Changed> {
    games::apply(store, id, visit.now, |game| Ok(game.leave(visit.side_in(game)?, visit.now))).await
}

/// Claims a win on time, for such a player.
pub async fn claim(store: &Store, visit: &Visit, id: GameId) -> Result<Changed> {
    games::apply(store, id, visit.now, |game| {
        Ok(Some(game.act(&visit.member, Action::ClaimWin, visit.now)?))
    })
    .await
}
