//! Finding a game again, moving it to a new message, and ending it from elsewhere.

use super::games::{self, Draft, GameView};
use super::limit;
use crate::app::{Caller, Context, Result};
use crate::chat::{Place, UserId};
use crate::game::{Action, Game, GameId, GameRefusal};
use crate::pending::{Post, Reply, Subject};
use crate::rules::GameKind;

/// What is known of the channel that a game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelState {
    Unchecked,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumed {
    /// The game will be reposted in the caller's channel.
    Here,
    /// The game is a duel in another channel, and stays there.
    Elsewhere,
}

/// The caller's open games and challenges, those awaiting their move first. Closes expired ones.
pub async fn open_games(context: &Context, caller: &Caller) -> Result<Vec<Game>> {
    let mut open = Vec::new();
    for game in limit::stored_as_open(context, caller.member.id).await? {
        if game.play.is_open() {
            open.push(game);
        } else {
            games::apply(context, game.id, |game| Ok(game.check_deadline(context.now()))).await?;
        }
    }
    open.sort_by_key(|game| game.play.mover() != caller.side_in(game).ok());
    Ok(open)
}

/// One of the caller's games of this `kind` that has begun, preferably awaiting their move.
pub async fn game_in_play(
    context: &Context,
    caller: &Caller,
    kind: GameKind,
) -> Result<Option<GameId>> {
    let open = open_games(context, caller).await?;
    let found = open.iter().find(|game| game.play.kind() == kind && game.play.mover().is_some());
    Ok(found.map(|game| game.id))
}

pub async fn resume(
    context: &Context,
    caller: &Caller,
    id: GameId,
    reply: &Reply,
    channel: ChannelState,
) -> Result<(Game, Resumed)> {
    let repost = |draft: &mut Draft<'_>| {
        let now = draft.change.now;
        let side = caller.side_in(&draft.game)?;
        let passed = draft.game.check_deadline(now);
        if !may_move_to(reply.place, &draft.game, channel) {
            return Ok(Resumed::Elsewhere);
        }
        draft.record(passed);
        draft.game.repost(side, now)?;
        let mut post = Post::replacing(draft.game.placement.message);
        if !draft.game.placement.is_in(reply.place.guild) {
            post.player = Some(caller.member.clone());
        }
        draft.change.post_as_reply(Subject::Board(id), reply, post);
        draft.mark_dirty();
        Ok(Resumed::Here)
    };
    let (view, resumed) = games::change(context, id, repost).await?;
    Ok((view.game, resumed))
}

/// Resigns, declines or withdraws, for a player who cannot get at the game's own buttons.
pub async fn leave(context: &Context, user: UserId, id: GameId) -> Result<GameView> {
    let leave = |game: &mut Game| {
        let side = game.play.side_of(user).ok_or(GameRefusal::NotYourGame)?;
        Ok(game.leave(side, context.now()))
    };
    games::apply(context, id, leave).await
}

/// Claims a win on time, for a player who cannot reach the game's own buttons.
pub async fn claim(context: &Context, caller: &Caller, id: GameId) -> Result<GameView> {
    let claim = |game: &mut Game| {
        let event = game.act(&caller.member, Action::ClaimWin, context.now())?;
        Ok(Some(event))
    };
    games::apply(context, id, claim).await
}

/// A game between members stays in its channel. If the channel is deleted the game may move, but
/// only within the server that rates it.
fn may_move_to(here: Place, game: &Game, channel: ChannelState) -> bool {
    let Some(home) = game.placement.place else { return true };
    if !game.play.mode.is_between_members() || home.channel == here.channel {
        return true;
    }
    channel == ChannelState::Gone && home.guild == here.guild && !here.is_bots_dm()
}
