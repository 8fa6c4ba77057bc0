//! Plays the computer's turn, a sowing at a time.

use std::time::Duration;

use super::error::Result;
use crate::app::play::computer::Extent;
use crate::app::play::{computer, games};
use crate::app::{SearchPool, WallClock, owed};
use crate::pending::Work;
use crate::rules::Side;
use crate::store::Store;

/// The sowings of a turn that get a frame each. The rest share one, which keeps a long chain to a
/// few seconds, and every turn under Discord's five edits in two seconds.
const SINGLE_FRAMES: usize = 3;

/// Does a `PlayTurn`, as far as one frame. Its commit owes the frame, and any next one.
pub async fn play(
    store: &Store,
    searches: &SearchPool,
    clock: &WallClock,
    pace: Duration,
    work: &Work,
) -> Result<Vec<Work>> {
    let game = games::load(store, work.game, clock.now()).await?.game;
    if game.play.computer_to_move().is_some() {
        let turn = game.play.history.last_turn();
        let sown = turn.iter().filter(|made| made.side() == Side::Red).count();
        let is_single = sown < SINGLE_FRAMES && !pace.is_zero();
        let extent = if is_single { Extent::OneSowing } else { Extent::RestOfTurn };
        let (plan, ()) =
            tokio::join!(computer::plan(store, searches, &game, extent), tokio::time::sleep(pace));
        if let Some(owed) = computer::carry_out(store, &plan?, clock.now()).await? {
            return Ok(owed);
        }
    }
    owed::finish(store, work);
    Ok(Vec::new())
}
