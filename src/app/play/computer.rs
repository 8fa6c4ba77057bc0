//! The computer's turn: think first, then store it against the revision that was searched.

use rand::RngExt;

use super::games::{self, Draft};
use crate::app::search_pool::SearchPermit;
use crate::app::{Context, Result};
use crate::engine::{Engine, Level, Watcher};
use crate::game::{Computer, Game, GameId, GameRefusal, History, Revision};
use crate::rules::{IllegalMove, Pit};

pub(in crate::app) const GAME_OVER: GameRefusal = GameRefusal::Illegal(IllegalMove::GameOver);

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
    let mut plan = PlannedTurn { game: game.id, revision: game.revision, pits: Vec::new() };
    let mut permit = None;
    if game.play.computer_to_move().is_some_and(|computer| !computer.is_quick()) {
        permit = Some(context.searches.wait_to_move(game.play.players.blue.user()).await);
        // Skip the search if the game has changed. Otherwise a user could queue any number of
        // searches by starting games and resigning them.
        if games::load(context, game.id).await?.game.revision != game.revision {
            return Ok(plan);
        }
    }
    let mut ahead = game.clone();
    while let Some(computer) = ahead.play.computer_to_move() {
        let pit = choose(context, permit.as_ref(), &ahead.play.history, computer).await?;
        ahead.sow(pit, context.now())?;
        plan.pits.push(pit);
        if extent == Extent::OneSowing {
            break;
        }
    }
    Ok(plan)
}

/// Plays the planned moves, or returns `false` if the game has changed since they were planned.
pub async fn play(context: &Context, plan: &PlannedTurn) -> Result<bool> {
    let sow = |draft: &mut Draft<'_>| {
        if draft.game.revision != plan.revision {
            return Ok(false);
        }
        for &pit in &plan.pits {
            let event = draft.game.sow(pit, draft.change.now)?;
            draft.record(event);
        }
        Ok(true)
    };
    let (_, was_played) = games::change(context, plan.game, sow).await?;
    Ok(was_played)
}

/// Chooses one pit. `permit` is `None` for a quick level, which searches inline.
async fn choose(
    context: &Context,
    permit: Option<&SearchPermit<'_>>,
    history: &History,
    computer: Computer,
) -> Result<Pit> {
    let state = history.state().clone();
    let seed = context.random.rng().random();
    let search = move |engine: &Engine, watcher: &mut Watcher<'_>| match computer {
        Computer::Level(level) => engine.level_move(level, &state, seed, watcher),
        Computer::Ladder(rung) => rung.choose(&state, seed),
    };
    let choice = match (permit, computer) {
        (None, _) => context.searches.inline(search),
        (Some(permit), Computer::Level(Level::Perfect)) => permit.think(search).await?,
        (Some(permit), _) => permit.live(search).await?,
    };
    Ok(choice.ok_or(GAME_OVER)?)
}
