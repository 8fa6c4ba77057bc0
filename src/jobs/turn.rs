//! Plays the computer's turn, a frame at a time.

use std::time::Duration;

use tokio::time::sleep;

use crate::app::play::computer::{self, Extent};
use crate::app::play::games;
use crate::app::{Context, Result};
use crate::game::GameId;
use crate::rules::Side;

/// The sowings of a turn that get a frame each. The rest share one, which keeps a long chain to a
/// few seconds, and every turn under Discord's five edits in two seconds.
const SOWINGS_SHOWN_SINGLY: usize = 3;

/// The commit of one frame schedules the next.
pub async fn play(context: &Context, pace: Duration, id: GameId) -> Result<()> {
    let game = games::load(context, id).await?.game;
    if game.play.computer_to_move().is_none() {
        return Ok(());
    }
    let turn = game.play.history.last_turn();
    let sown = turn.iter().filter(|mv| mv.side() == Side::Red).count();
    let has_own_frame = sown < SOWINGS_SHOWN_SINGLY && !pace.is_zero();
    let extent = if has_own_frame { Extent::OneSowing } else { Extent::RestOfTurn };
    let (plan, ()) = tokio::join!(computer::plan(context, &game, extent), sleep(pace));
    computer::play(context, &plan?).await?;
    Ok(())
}
