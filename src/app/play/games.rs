//! Loading a game, and the one way to change it.

use super::consequences;
use crate::app::change::{Change, until_stored};
use crate::app::{Refusal, Result, uptime};
use crate::chat::{Language, Timestamp};
use crate::coach::Hint;
use crate::game::{Event, Game, GameId, Mode, Version};
use crate::pending::{Task, Work};
use crate::records::{LadderStep, RatingChange};
use crate::rules::{BySide, Side};
use crate::settings::Style;
use crate::store::{Store, Writes, games, hints, results};

/// A game, and what it takes to show it.
#[derive(Clone, Debug)]
pub struct GameView {
    pub game: Game,
    pub presentation: Presentation,
}

#[derive(Clone, Debug, Default)]
pub struct Presentation {
    /// Text if either player wants it.
    pub style: Style,
    pub language: Language,
    /// Whose first game this is.
    pub newcomers: BySide<bool>,
    /// Only once a rated game has ended.
    pub ratings: BySide<Option<RatingChange>>,
    /// Only once a game on the ladder has ended.
    pub ladder_step: Option<LadderStep>,
    /// For the position on the board.
    pub hint: Option<Hint>,
}

/// A game after a use case.
#[derive(Debug)]
pub struct Changed<T = ()> {
    pub shown: GameView,
    pub outcome: T,
    /// The caller should begin this at once. Otherwise the worker will, when its lease ends.
    pub owed: Vec<Work>,
}

/// A game while a change to it is decided.
pub(in crate::app) struct Draft {
    pub game: Game,
    /// Stored with the game, if that is stored.
    pub writes: Writes,
    events: Vec<Event>,
    tasks: Vec<Task>,
    is_kept: bool,
}

impl Draft {
    /// Has the game stored, with all that follows from `event`.
    pub fn note(&mut self, event: impl Into<Option<Event>>) {
        self.events.extend(event.into());
    }

    /// Has the game stored even if nothing happens to it.
    pub fn keep(&mut self) {
        self.is_kept = true;
    }

    pub fn owe(&mut self, task: Task) {
        self.tasks.push(task);
        self.keep();
    }
}

/// The game as it is stored, with outages allowed for.
pub async fn load(store: &Store, id: GameId, now: Timestamp) -> Result<GameView> {
    let loaded = games::load(store, id).await?.ok_or(Refusal::UnknownGame)?;
    let mut presentation = Presentation {
        style: loaded.styles.blue.max(loaded.styles.red),
        language: loaded.chosen_language.unwrap_or(loaded.game.placement.language),
        newcomers: loaded.newcomers,
        ..Presentation::default()
    };
    let mut game = loaded.game;
    uptime::allow_for_outages(store, &mut game, loaded.uptime, now).await?;
    if game.play.counts() && game.rated_in().is_some() {
        for side in Side::BOTH {
            if let Some(user) = game.play.players[side].user() {
                presentation.ratings[side] = results::rating_change(store, id, user).await?;
            }
        }
    }
    if game.play.counts() && game.play.mode == Mode::Ladder {
        presentation.ladder_step = results::ladder_step(store, id).await?;
    }
    if game.play.may_have_hint() {
        presentation.hint =
            hints::find(store, &game).await?.filter(|hint| hint.is_for(&game.play.history));
    }
    Ok(GameView { game, presentation })
}

/// `None` once the game has been deleted.
pub async fn version(store: &Store, id: GameId) -> Result<Option<Version>> {
    Ok(games::version(store, id).await?)
}

/// Loads a game, lets `decide` change it, and stores it if nobody else has changed it meanwhile.
/// If somebody has, it all begins again. A draft that nothing happens to never meets the writer.
pub(in crate::app) async fn change<T>(
    store: &Store,
    id: GameId,
    now: Timestamp,
    decide: impl Fn(&mut Draft) -> Result<T>,
) -> Result<Changed<T>> {
    until_stored(|| async {
        let GameView { game, mut presentation } = load(store, id, now).await?;
        let (writes, events, tasks) = Default::default();
        let mut draft = Draft { game, writes, events, tasks, is_kept: false };
        let outcome = decide(&mut draft)?;
        let Draft { mut game, writes, events, tasks, is_kept } = draft;
        if events.is_empty() && !is_kept {
            return Ok(Changed {
                shown: GameView { game, presentation },
                outcome,
                owed: Vec::new(),
            });
        }

        game.version = game.version.next();
        let mut change = Change::new(store, now);
        games::update(&mut change.writes, &game);
        change.writes.append(writes);
        consequences::of_events(&mut change, &game, &events).await?;
        tasks.into_iter().for_each(|task| change.owe(&game, task));
        let owed = change.commit().await?;

        // A new player brings their style, and an end its ratings.
        let shown = if events.iter().any(|event| matches!(event, Event::Accepted | Event::Ended)) {
            load(store, id, now).await?
        } else {
            presentation.hint.take_if(|hint| !hint.is_for(&game.play.history));
            GameView { game, presentation }
        };
        Ok(Changed { shown, outcome, owed })
    })
    .await
}

/// A [`change`] that is one event at most.
pub(in crate::app) async fn apply(
    store: &Store,
    id: GameId,
    now: Timestamp,
    act: impl Fn(&mut Game) -> Result<Option<Event>>,
) -> Result<Changed> {
    change(store, id, now, |draft| act(&mut draft.game).map(|event| draft.note(event))).await
}
