//! A hint, which is stored with its game and shown on the board until the next move.

use crate::app::play::computer::GAME_OVER;
use crate::app::play::games::{self, Changed};
use crate::app::search_pool::COACH_TIME;
use crate::app::{GameView, Result, SearchPool};
use crate::chat::Timestamp;
use crate::coach;
use crate::pending::Task;
use crate::store::{Store, hints};

/// A hint for a game that has moved on meanwhile is dropped.
pub async fn give(
    store: &Store,
    searches: &SearchPool,
    shown: GameView,
    now: Timestamp,
) -> Result<Changed> {
    if shown.presentation.hint.is_some() {
        return Ok(Changed { shown, outcome: (), owed: Vec::new() });
    }
    let game = shown.game;
    let last = hints::find(store, &game).await?;
    let history = game.play.history;
    let hint = searches.live(COACH_TIME, move |engine, watcher| {
        coach::hint(engine, &history, last.as_ref(), watcher)
    });
    let hint = hint.await?.ok_or(GAME_OVER)?;
    let saved = games::change(store, game.id, now, |draft| {
        if draft.game.revision == game.revision {
            hints::save(&mut draft.writes, game.id, &hint);
            draft.owe(Task::ShowBoard);
        }
        Ok(())
    });
    let owed = saved.await?.owed;
    Ok(Changed { shown: games::load(store, game.id, now).await?, outcome: (), owed })
}
