//! Draws a replay, and puts it on the message that is waiting for it.

use super::error::Result;
use super::outbox::Outbox;
use crate::app::play::games;
use crate::app::{SearchPool, owed};
use crate::chat::Timestamp;
use crate::pending::{SlowRequest, Task, Work};
use crate::store::Store;
use crate::view::coach::replay;

/// Does a `Replay` or a `SharedReplay`.
pub async fn draw(
    store: &Store,
    searches: &SearchPool,
    outbox: &Outbox,
    work: &Work,
    request: &SlowRequest,
    now: Timestamp,
) -> Result<Vec<Work>> {
    if !request.token.has_expired(now) {
        let game = games::load(store, work.game, now).await?.game;
        let is_shared = matches!(work.task, Task::SharedReplay(_));
        let screen =
            searches.drawing().await.run(move |_| replay::screen(&game, is_shared)).await?;
        outbox.fill_in(request, screen).await?;
    }
    owed::finish(store, work);
    Ok(Vec::new())
}
