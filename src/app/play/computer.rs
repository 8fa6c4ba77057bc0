//! The computer's turn: think first, then store it against the revision that was searched.

use rand::RngExt;

use super::games::{self, Draft};
use crate::app::search_pool::{Effort, SearchPermit};
use crate::app::{Context, Result};
use crate::engine::{Engine, Level, Scale, Watcher};
use crate::game::{Computer, Game, GameId, GameRefusal, History, Play, Revision};
use crate::rules::{IllegalMove, Pit, Side};

pub(in crate::app) const GAME_OVER: GameRefusal = GameRefusal::Illegal(IllegalMove::GameOver);

/// How much of its turn the computer plans at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    OneSowing,
    RestOfTurn,
}

/// What the computer has decided and has yet to do.
#[derive(Clone, Debug)]
pub struct PlannedTurn {
    game: GameId,
    revision: Revision,
    decision: Decision,
}

#[derive(Clone, Debug)]
enum Decision {
    Sow(Vec<Pit>),
    AnswerSplit { agrees: bool },
}

pub async fn plan(context: &Context, game: &Game, extent: Extent) -> Result<PlannedTurn> {
    let decision = if game.play.computer_owes_split_answer() {
        Decision::AnswerSplit { agrees: agrees_to_split(context, &game.play).await? }
    } else {
        Decision::Sow(choose_pits(context, game, extent).await?)
    };
    Ok(PlannedTurn { game: game.id, revision: game.revision, decision })
}

/// Carries out the plan, or returns `false` if the game has changed since it was made.
pub async fn play(context: &Context, plan: &PlannedTurn) -> Result<bool> {
    let carry_out = |draft: &mut Draft<'_>| {
        if draft.game.revision != plan.revision {
            return Ok(false);
        }
        match plan.decision {
            Decision::Sow(ref pits) => {
                for &pit in pits {
                    let event = draft.game.sow(pit, draft.change.now)?;
                    draft.record(event);
                }
            }
            Decision::AnswerSplit { agrees } => {
                let event = draft.game.answer_split(agrees, draft.change.now);
                draft.record(event);
            }
        }
        Ok(true)
    };
    let (_, was_played) = games::change(context, plan.game, carry_out).await?;
    Ok(was_played)
}

/// The computer agrees unless it expects to do better by playing on. Every level uses the top
/// level's search here, so that a split is no way to get a result that the position does not earn.
async fn agrees_to_split(context: &Context, play: &Play) -> Result<bool> {
    let state = play.history.state().clone();
    let permit = context.searches.wait_to_move(play.players.blue.user()).await;
    let search =
        move |engine: &Engine, watcher: &mut Watcher<'_>| engine.hint_verdict(&state, watcher);
    let score = permit.think(Effort::FULL, search).await?.score;
    let playing_on = if play.board().mover == Side::Red { score } else { -score };
    let splitting = Scale::SURE * play.lead_after_split(Side::Red).signum();
    Ok(playing_on.value() - splitting < Scale::Chance.min_mistake_cost() as i8)
}

async fn choose_pits(context: &Context, game: &Game, extent: Extent) -> Result<Vec<Pit>> {
    let mut pits = Vec::new();
    let mut permit = None;
    if game.play.computer_to_move().is_some_and(|computer| !computer.is_quick()) {
        permit = Some(context.searches.wait_to_move(game.play.players.blue.user()).await);
        // Skip the search if the game has changed. Otherwise a user could queue any number of
        // searches by starting games and resigning them.
        if games::load(context, game.id).await?.game.revision != game.revision {
            return Ok(pits);
        }
    }
    let mut ahead = game.clone();
    while let Some(computer) = ahead.play.computer_to_move() {
        let pit = choose(context, permit.as_ref(), &ahead.play.history, computer).await?;
        ahead.sow(pit, context.now())?;
        pits.push(pit);
        // A player on Auto replies at once, so the turn is over even if the computer is to move.
        if extent == Extent::OneSowing || ahead.play.history.sowings_this_turn() == 0 {
            break;
        }
    }
    Ok(pits)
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
        (Some(permit), Computer::Level(Level::Perfect)) => {
            permit.think(Effort::for_move(history), search).await?
        }
        (Some(permit), _) => permit.live(search).await?,
    };
    Ok(choice.ok_or(GAME_OVER)?)
}
