//! Edits a game's message between taps, and removes the one that it replaced.

use super::error::Result;
use super::outbox::Outbox;
pub use super::outbox::Reached;
use super::sends::Sends;
use crate::app::play::{games, posts};
use crate::app::{self, WallClock, owed};
use crate::chat::{MessageRef, Timestamp};
use crate::discord::rest;
use crate::game::GameId;
use crate::pending::{Task, Work};
use crate::store::Store;
use crate::view::board;

/// Does a [`Task::ShowBoard`] or a [`Task::RecheckBoard`].
pub(super) async fn show(
    store: &Store,
    outbox: &Outbox,
    sends: &Sends,
    clock: &WallClock,
    work: &Work,
) -> Result<Vec<Work>> {
    let sender = sends.sender(work.game);
    let shown = games::load(store, work.game, clock.now()).await?;
    let tokens = posts::tokens(store, work.game, clock.now()).await?;
    let edit = async {
        // A game with no message is drawn again when it gets one.
        let Some(post) = shown.game.placement.post() else { return Ok(Reached::NoWay) };
        let screen = board::screen(&shown.game, &shown.presentation);
        outbox.reach(post, &tokens, |way| way.edit(outbox.message(&screen))).await
    };
    if let Err(fault) = sender.send(shown.game.version, true, edit).await {
        if matches!(fault, rest::Error::Unanswered(_)) {
            owed::recheck_later(store, &shown.game, clock.now()).await?;
        }
        return Err(fault.into());
    }
    if work.task == Task::RecheckBoard {
        owed::finish(store, work);
    }
    Ok(sender.finish(store).await.into_iter().collect())
}

/// Finds out whether a game's message and channel are still there, by redrawing it through the
/// channel. Also returns any work that this leaves.
pub async fn probe(
    store: &Store,
    outbox: &Outbox,
    sends: &Sends,
    game: GameId,
    now: Timestamp,
) -> app::Result<(std::result::Result<Reached, rest::Error>, Option<Work>)> {
    let sender = sends.sender(game);
    let shown = games::load(store, game, now).await?;
    let Some(post) = shown.game.placement.post() else { return Ok((Ok(Reached::NoWay), None)) };
    let screen = board::screen(&shown.game, &shown.presentation);
    let edit = outbox.reach(post, &[], |way| way.edit(outbox.message(&screen)));
    let reached = sender.send(shown.game.version, false, edit).await;
    Ok((reached, sender.finish(store).await))
}

/// Does a [`Task::RemoveMessage`]. One that cannot be deleted is shrunk to a stub.
pub(super) async fn remove(
    store: &Store,
    outbox: &Outbox,
    work: &Work,
    post: MessageRef,
    now: Timestamp,
) -> Result<Vec<Work>> {
    let tokens = posts::tokens(store, work.game, now).await?;
    if outbox.reach(post, &tokens, |way| way.delete()).await? == Reached::NoWay {
        let shown = games::load(store, work.game, now).await?;
        let stub = board::superseded(&shown.game, shown.presentation.language);
        outbox.reach(post, &tokens, |way| way.edit(outbox.message(&stub))).await?;
    }
    owed::finish(store, work);
    Ok(Vec::new())
}
