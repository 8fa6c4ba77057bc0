//! The computer's turn: think outside any transaction, then commit against the revision searched.

use std::time::Duration;

use super::{App, Result, ledger};
use crate::coach::{self, Hint};
use crate::engine::Level;
use crate::game::{Game, GameId, History, Refusal, Revision, Timestamp};
use crate::rules::{IllegalMove, Pit};

/// The longest that Perfect thinks about one sowing.
pub const MOVE_TIME: Duration = Duration::from_secs(2);

/// Short enough that a hint is the first answer to its tap.
pub const HINT_TIME: Duration = Duration::from_millis(1300);

/// How much of its turn the computer plans at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    OneSowing,
    RestOfTurn,
}

/// Sowings that the computer has chosen and has yet to make.
#[derive(Clone, Debug)]
pub struct Plan {
    game: GameId,
    revision: Revision,
    pits: Vec<Pit>,
}

impl App {
    pub async fn plan(&self, game: &Game, extent: Extent) -> Result<Plan> {
        let mut ahead = game.clone();
        let mut pits = Vec::new();
        while let Some(level) = ahead.computer_to_move() {
            let pit = self.choose(&ahead.history, level).await?;
            ahead.sow(ahead.board().mover, pit, ahead.changed_at)?;
            pits.push(pit);
            if extent == Extent::OneSowing {
                break;
            }
        }
        Ok(Plan { game: game.id, revision: game.revision, pits })
    }

    /// `None` if the game has moved on. Whoever moved it on then sees to the computer's turn.
    pub async fn carry_out(&self, plan: Plan, now: Timestamp) -> Result<Option<Game>> {
        let mut tx = self.store.write().await?;
        let Some(before) = tx.game(plan.game).await?.filter(|game| game.revision == plan.revision)
        else {
            return Ok(None);
        };
        let mut game = before.clone();
        for pit in plan.pits {
            game.sow(before.board().mover, pit, now)?;
        }
        ledger::settle(&mut tx, &before, &game).await?;
        tx.commit().await?;
        Ok(Some(game))
    }

    /// Games whose message may have been left behind when the bot last stopped.
    pub async fn interrupted_games(&self) -> Result<Vec<Game>> {
        /// A move that was committed this shortly before the stop may not have been shown.
        const IN_FLIGHT: Duration = Duration::from_secs(5);
        Ok(self.store.read().await?.interrupted_games(IN_FLIGHT).await?)
    }

    pub(super) async fn hint(&self, history: History) -> Result<Hint> {
        let hint = self
            .searches
            .live(HINT_TIME, move |engine, watcher| coach::hint(engine, &history, watcher));
        Ok(hint.await?.ok_or(Refusal::Illegal(IllegalMove::GameOver))?)
    }

    async fn choose(&self, history: &History, level: Level) -> Result<Pit> {
        let (position, rules) = (history.board().position, history.setup().rules);
        let choice = self.searches.live(MOVE_TIME, move |engine, watcher| {
            engine.choose(position, rules, level, rand::random(), watcher)
        });
        Ok(choice.await?.ok_or(Refusal::Illegal(IllegalMove::GameOver))?)
    }
}
