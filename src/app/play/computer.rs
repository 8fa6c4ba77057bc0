//! The computer's turn: think first, then store it against the revision that was searched.

use std::time::Duration;

use rand::RngExt;

use super::games::{self, Draft};
use crate::app::{Context, Result};
use crate::engine::{Engine, Level, Watcher};
use crate::game::{Computer, Game, GameId, History, Refusal, Revision};
use crate::rules::{IllegalMove, Pit};

/// The longest that Perfect thinks about one sowing.
pub const MOVE_TIME: Duration = Duration::from_secs(2);

pub(in crate::app) const GAME_OVER: Refusal = Refusal::Illegal(IllegalMove::GameOver);

/// How much of its turn the computer plans at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    OneSowing,
    RestOfTurn,
}

/// Sowings that the computer has chosen and has yet to make.
#[derive(Clone, Debug)]
pub struct PlannedTurn {
    game: GameId,
    revision: Revision,
    pits: Vec<Pit>,
}

pub async fn plan(context: &Context, game: &Game, extent: Extent) -> Result<PlannedTurn> {
    let mut ahead = game.clone();
    let mut pits = Vec::new();
    while let Some(computer) = ahead.play.computer_to_move() {
        let pit = choose(context, &ahead.play.history, computer).await?;
        ahead.sow(pit, context.now())?;
        pits.push(pit);
        if extent == Extent::OneSowing {
            break;
        }
    }
    Ok(PlannedTurn { game: game.id, revision: game.revision, pits })
}

/// `false` if the game has moved on. The commit that moved it has scheduled any turn that is due.
pub async fn carry_out(context: &Context, plan: &PlannedTurn) -> Result<bool> {
    let sow = |draft: &mut Draft<'_>| {
        if draft.game.revision != plan.revision {
            return Ok(false);
        }
        for &pit in &plan.pits {
            let event = draft.game.sow(pit, draft.change.now)?;
            draft.note(event);
        }
        Ok(true)
    };
    let (_, is_carried_out) = games::change(context, plan.game, sow).await?;
    Ok(is_carried_out)
}

async fn choose(context: &Context, history: &History, computer: Computer) -> Result<Pit> {
    let state = history.state().clone();
    let seed = context.random.rng().random();
    let search = move |engine: &Engine, watcher: &mut Watcher<'_>| match computer {
        Computer::Level(level) => engine.level_move(level, &state, seed, watcher),
        Computer::Ladder(rung) => rung.choose(&state, seed),
    };
    let is_quick = match computer {
        Computer::Level(level) => level <= Level::Classic,
        Computer::Ladder(rung) => rung.is_quick(),
    };
    let choice = if is_quick {
        context.searches.at_once(search)
    } else {
        context.searches.live(MOVE_TIME, search).await?
    };
    Ok(choice.ok_or(GAME_OVER)?)
}
