//! What a game's clock does with nobody tapping.

use super::games::{self, Draft};
use crate::app::{Context, Result};
use crate::chat::Timestamp;
use crate::game::GameId;

/// Pings a player, marks the move as overdue or closes the game, if it is time to. Returns when
/// to check again.
pub async fn check(context: &Context, id: GameId) -> Result<Option<Timestamp>> {
    let check = |draft: &mut Draft<'_>| {
        let now = draft.change.now;
        let passed = draft.game.check_deadline(now);
        draft.record(passed);
        let ping = draft.game.check_pings(now);
        draft.record(ping);
        // This stores the deadline with its outages, which may then be pruned.
        draft.mark_dirty();
        Ok(())
    };
    let (view, ()) = games::change(context, id, check).await?;
    Ok(view.game.next_check())
}

pub async fn forfeit(context: &Context, id: GameId) -> Result<()> {
    games::apply(context, id, |game| Ok(game.forfeit(context.now()))).await?;
    Ok(())
}
