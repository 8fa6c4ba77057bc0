//! A hint, which is stored with its game and shown on the board until the next move.

use super::gate;
use crate::app::play::computer::GAME_OVER;
use crate::app::play::games::{self, Draft};
use crate::app::{Context, GameView, Result};
use crate::coach;
use crate::store::hints;

/// Searches for a hint and stores it with the game, unless the game has moved on meanwhile.
pub async fn give(context: &Context, view: GameView) -> Result<GameView> {
    let (None, Some(user)) = (&view.presentation.hint, view.game.play.players.blue.user()) else {
        return Ok(view);
    };
    let game = view.game;
    let last = hints::find(&context.store, &game).await?;
    let history = game.play.history;
    let permit = context.searches.wait_for_coach(Some(user)).await;
    let search =
        permit.live(move |engine, watcher| coach::hint(engine, &history, last.as_ref(), watcher));
    let mut hint = search.await?.ok_or(GAME_OVER)?;
    let gate = gate::load(context, user).await?;
    hint.reason.take_if(|reason| gate.hides_reason(reason));
    let save = |draft: &mut Draft<'_>| {
        if draft.game.revision == game.revision {
            hints::save(&mut draft.change.writes, game.id, &hint);
            draft.redraw();
        }
        Ok(())
    };
    games::change(context, game.id, save).await?;
    games::load(context, game.id).await
}
