//! Plays the computer's turn out on a game's message, a sowing at a time.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use tracing::{Instrument, error, warn};

use crate::app::{self, Extent};
use crate::discord::responder::Posted;
use crate::discord::{Bot, Result};
use crate::game::Game;

/// The sowings of a turn that get a frame each. The rest share one, which keeps a long chain to a
/// few seconds, and every turn under Discord's five edits in two seconds.
const SINGLE_FRAMES: usize = 3;

/// Few enough at once to stay under Discord's fifty requests a second.
const RECOVERIES_AT_ONCE: usize = 2;

impl Bot {
    /// Starts the computer's turn, if it is due. Should two start, one finds its plan outdated.
    pub fn let_computer_move(self: &Arc<Self>, game: Game, posted: Posted) {
        if game.computer_to_move().is_none() {
            return;
        }
        let bot = Arc::clone(self);
        let turn = async move {
            if let Err(fault) = bot.play_turn(game, &posted).await {
                error!("the computer's turn waits for the next tap: {fault}");
            }
        };
        self.tasks.spawn(turn.in_current_span());
    }

    async fn play_turn(&self, mut game: Game, posted: &Posted) -> Result<()> {
        let mut single_frames = if self.pace.is_zero() { 0..0 } else { 0..SINGLE_FRAMES };
        while game.computer_to_move().is_some() {
            let extent = single_frames.next().map_or(Extent::RestOfTurn, |_| Extent::OneSowing);
            let (plan, ()) =
                tokio::join!(self.app.plan(&game, extent), tokio::time::sleep(self.pace));
            let Some(next) = self.app.carry_out(plan?, app::now()).await? else { break };
            game = next;
            self.show_frame(&game, posted).await;
        }
        Ok(())
    }

    /// Finishes the turns that the last stop cut short, and shows the last moves where it can.
    pub async fn finish_interrupted_turns(self: Arc<Self>) {
        let games = match self.app.interrupted_games().await {
            Ok(games) => games,
            Err(fault) => return error!("interrupted turns wait for the next tap: {fault}"),
        };
        let finish = async |game: Game| {
            if let Err(fault) = self.finish_turn(&game).await {
                error!("an interrupted turn waits for the next tap: {fault}");
            }
        };
        stream::iter(games).for_each_concurrent(RECOVERIES_AT_ONCE, finish).await;
    }

    async fn finish_turn(&self, game: &Game) -> Result<()> {
        if game.computer_to_move().is_some() {
            self.app.carry_out(self.app.plan(game, Extent::RestOfTurn).await?, app::now()).await?;
        }
        if let Some(posted) = Posted::in_channel(game) {
            self.show_frame(game, &posted).await;
        }
        Ok(())
    }

    /// The turn goes on without a frame that cannot be shown. The next tap or resume shows it.
    async fn show_frame(&self, game: &Game, posted: &Posted) {
        if let Err(fault) = self.redraw(game.id, posted).await {
            warn!("a move was not shown: {fault}");
        }
    }
}
