//! The computer's turn: think first, then store it against the revision that was searched.

use std::time::Duration;

use rand::RngExt;

use super::games;
use crate::app::{Result, SearchPool};
use crate::chat::Timestamp;
use crate::engine::{Engine, Level, Watcher};
use crate::game::{Computer, Game, GameId, History, Refusal, Revision};
use crate::pending::{Task, Work};
use crate::rules::{IllegalMove, Pit};
use crate::store::{Store, owed};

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

pub async fn plan(
    store: &Store,
    searches: &SearchPool,
    game: &Game,
    extent: Extent,
) -> Result<PlannedTurn> {
    let mut ahead = game.clone();
    let mut pits = Vec::new();
    while let Some(computer) = ahead.play.computer_to_move() {
        let pit =
            choose(searches, &ahead.play.history, computer, store.random.rng().random()).await?;
        ahead.sow(pit, ahead.timing.changed_at)?;
        pits.push(pit);
        if extent == Extent::OneSowing {
            break;
        }
    }
    Ok(PlannedTurn { game: game.id, revision: game.revision, pits })
}

/// `None` if the game has moved on. The commit that moved it owed any turn that is due now.
pub async fn carry_out(
    store: &Store,
    plan: &PlannedTurn,
    now: Timestamp,
) -> Result<Option<Vec<Work>>> {
    let changed = games::change(store, plan.game, now, |draft| {
        if draft.game.revision != plan.revision {
            return Ok(false);
        }
        owed::finish(&mut draft.writes, &Work::new(plan.game, draft.game.version, Task::PlayTurn));
        for &pit in &plan.pits {
            let event = draft.game.sow(pit, now)?;
            draft.note(event);
        }
        Ok(true)
    });
    let changed = changed.await?;
    Ok(changed.outcome.then_some(changed.owed))
}

async fn choose(
    searches: &SearchPool,
    history: &History,
    computer: Computer,
    seed: u64,
) -> Result<Pit> {
    let position = history.board().position;
    let rules = history.setup().rules;
    let search = move |engine: &Engine, watcher: &mut Watcher<'_>| match computer {
        Computer::Level(level) => engine.choose(position, rules, level, seed, watcher),
        Computer::Ladder(rung) => rung.choose(position, rules, seed),
    };
    let is_quick = match computer {
        Computer::Level(level) => level <= Level::Classic,
        Computer::Ladder(rung) => rung.is_quick(),
    };
    let choice =
        if is_quick { searches.at_once(search) } else { searches.live(MOVE_TIME, search).await? };
    Ok(choice.ok_or(GAME_OVER)?)
}
