//! The computer's turn: think first, then store it against the revision that was searched.

use std::time::Duration;

use super::{Result, SearchPool, games};
use crate::coach::{self, Hint};
use crate::engine::{Engine, Level, Watcher};
use crate::game::{Game, GameId, History, Refusal, Revision, Task, Timestamp, Work};
use crate::rules::{IllegalMove, Pit};
use crate::store::{Store, owed};

/// The longest that Perfect thinks about one sowing.
pub const MOVE_TIME: Duration = Duration::from_secs(2);

/// Short enough that a hint is the first answer to its tap.
pub const HINT_TIME: Duration = Duration::from_millis(1100);

const GAME_OVER: Refusal = Refusal::Illegal(IllegalMove::GameOver);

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

pub async fn plan(searches: &SearchPool, game: &Game, extent: Extent) -> Result<Plan> {
    let (mut ahead, mut pits) = (game.clone(), Vec::new());
    while let Some(level) = ahead.play.computer_to_move() {
        let pit = choose(searches, &ahead.play.history, level).await?;
        ahead.sow(pit, ahead.timing.changed_at)?;
        pits.push(pit);
        if extent == Extent::OneSowing {
            break;
        }
    }
    Ok(Plan { game: game.id, revision: game.revision, pits })
}

/// `None` if the game has moved on. The commit that moved it owed any turn that is due now.
pub async fn carry_out(store: &Store, plan: &Plan, now: Timestamp) -> Result<Option<Vec<Work>>> {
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

pub async fn hint(searches: &SearchPool, history: History) -> Result<Hint> {
    let hint =
        searches.live(HINT_TIME, move |engine, watcher| coach::hint(engine, &history, watcher));
    Ok(hint.await?.ok_or(GAME_OVER)?)
}

async fn choose(searches: &SearchPool, history: &History, level: Level) -> Result<Pit> {
    let (position, rules) = (history.board().position, history.setup().rules);
    let search = move |engine: &Engine, watcher: &mut Watcher<'_>| {
        engine.choose(position, rules, level, rand::random(), watcher)
    };
    let choice = match level {
        Level::Relaxed | Level::Classic => searches.at_once(search),
        Level::Sharp | Level::Perfect => searches.live(MOVE_TIME, search).await?,
    };
    Ok(choice.ok_or(GAME_OVER)?)
}
