//! Acts on a duel's clock.

use super::boards;
use super::boards::Reached;
use super::error::Result;
use super::outbox::Outbox;
use super::sends::Sends;
use crate::app::owed;
use crate::app::play::games;
use crate::app::tournaments::running;
use crate::chat::Timestamp;
use crate::pending::Work;
use crate::store::Store;

/// Does a `CheckClock`. Nobody forfeits a game whose board is out of reach: it is called off.
pub async fn check(
    store: &Store,
    outbox: &Outbox,
    sends: &Sends,
    work: &Work,
    now: Timestamp,
) -> Result<Vec<Work>> {
    let mut owed = Vec::new();
    if games::load(store, work.game, now).await?.game.is_due_to_forfeit(now) {
        let (reached, redraw) = boards::probe(store, outbox, sends, work.game, now).await?;
        owed.extend(redraw);
        if reached? != Reached::Yes {
            owed.extend(running::call_off(store, work.game, now).await?);
        }
    }
    owed.extend(owed::check_clock(store, work, now).await?);
    Ok(owed)
}
