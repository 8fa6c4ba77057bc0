//! Loading a game, and the one way to change it.

use super::consequences;
use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Context, Error, Refusal, Result, uptime};
use crate::chat::{Language, MessageToken};
use crate::coach::Hint;
use crate::game::{Game, GameEvent, GameId, Mode, Series};
use crate::pending::Subject;
use crate::records::{LadderStep, RatingChange};
use crate::rules::{BySide, Side};
use crate::settings::BoardStyle;
use crate::store::{games, hints, results, tournaments};

/// A game, and the other data that its board shows.
#[derive(Clone, Debug)]
pub struct GameView {
    pub game: Game,
    pub presentation: Presentation,
}

#[derive(Clone, Debug, Default)]
pub struct Presentation {
    /// `Text` if either player has chosen the text board.
    pub style: BoardStyle,
    pub language: Language,
    /// Which players are in their first game.
    pub newcomers: BySide<bool>,
    /// The changes of rating, once a rated game has ended.
    pub ratings: BySide<Option<RatingChange>>,
    /// The score of all duels between the two players, once this duel has ended.
    pub head_to_head: Option<Series>,
    /// The change of rung, once a ladder game has ended.
    pub ladder_step: Option<LadderStep>,
    /// Set only for a tournament's game that has ended.
    pub is_tournament_running: bool,
    /// The hint for the current position, if one was asked for.
    pub hint: Option<Hint>,
}

/// A game that is being changed, and has yet to be stored.
pub(in crate::app) struct Draft<'a> {
    pub game: Game,
    /// Other writes, which are committed with the game, and dropped if the game is not stored.
    pub change: Change<'a>,
    events: Vec<GameEvent>,
    redraw: Redraw,
    is_dirty: bool,
}

/// Who sends the edit that updates the game's message.
enum Redraw {
    Nobody,
    Reconciler,
    /// The caller sends the edit itself, perhaps with a new token.
    Caller(Option<MessageToken>),
}

impl Draft<'_> {
    /// Records `event`, so that the game is stored with all of the event's effects.
    pub fn record(&mut self, event: impl Into<Option<GameEvent>>) {
        let Some(event) = event.into() else { return };
        self.events.push(event);
        self.mark_dirty();
        if event.changes_board() {
            self.redraw();
        }
    }

    /// Makes sure that the game is stored, even if no event is recorded.
    pub fn mark_dirty(&mut self) {
        self.is_dirty = true;
    }

    pub fn redraw(&mut self) {
        self.mark_dirty();
        if matches!(self.redraw, Redraw::Nobody) {
            self.redraw = Redraw::Reconciler;
        }
    }

    pub fn redraw_by_caller(&mut self, token: Option<MessageToken>) {
        self.mark_dirty();
        self.redraw = Redraw::Caller(token);
    }

    async fn store(self, before: &Game) -> Result<Game> {
        let Self { mut game, mut change, events, redraw, .. } = self;
        game.version = game.version.next();
        // Every change writes the game's row first, so that two cannot deadlock.
        let decided = std::mem::take(&mut change.writes);
        games::update(&mut change.writes, &game);
        change.writes.append(decided);
        consequences::apply_events(&mut change, before, &mut game, &events).await?;
        games::update_indexed(&mut change.writes, before, &game);
        if let Some(message) = game.placement.message_ref() {
            let board = Subject::Board(game.id);
            match redraw {
                Redraw::Nobody => {}
                Redraw::Reconciler => change.show(board, message, game.version),
                Redraw::Caller(token) => change.show_by_caller(board, message, game.version, token),
            }
        }
        change.commit().await?;
        Ok(game)
    }
}

/// Loads a game, with its deadline extended by any outages since it was stored.
pub async fn load(context: &Context, id: GameId) -> Result<GameView> {
    let store = &context.store;
    let loaded = games::load(store, id).await?.ok_or(Refusal::UnknownGame)?;
    let mut game = loaded.game;
    uptime::extend_deadline(context, &mut game, loaded.uptime).await?;
    let mut presentation = Presentation {
        style: loaded.styles.blue.max(loaded.styles.red),
        language: loaded.chosen_language.unwrap_or(game.placement.language),
        newcomers: loaded.newcomers,
        ..Presentation::default()
    };
    if game.play.counts_for_record() && game.rated_in().is_some() {
        for side in Side::BOTH {
            if let Some(user) = game.play.players[side].user() {
                presentation.ratings[side] = results::rating_change(store, id, user).await?;
            }
        }
    }
    if game.play.counts_for_record()
        && let Some(blue) = game.play.players.blue.user()
        && let Some(red) = game.play.players.red.user()
    {
        presentation.head_to_head =
            Some(results::rivalry(store, BySide { blue, red }, &game).await?);
    }
    if game.play.counts_for_record() && game.play.mode == Mode::Ladder {
        presentation.ladder_step = results::ladder_step(store, id).await?;
    }
    if let Mode::Tournament(round) = game.play.mode
        && !game.play.is_open()
    {
        presentation.is_tournament_running = tournaments::is_open(store, round.id).await?;
    }
    if game.play.may_have_hint() {
        let latest = hints::find(store, &game).await?;
        presentation.hint = latest.filter(|hint| hint.is_for(&game.play.history));
    }
    Ok(GameView { game, presentation })
}

/// Loads a game, lets `decide` change it, and stores it. Retries from the load if another change
/// was stored meanwhile. Returns the changed game, and what `decide` returned.
pub(in crate::app) async fn change<T>(
    context: &Context,
    id: GameId,
    decide: impl Fn(&mut Draft<'_>) -> Result<T>,
) -> Result<(GameView, T)> {
    retry_on_conflict(|| async {
        let GameView { game: before, mut presentation } = load(context, id).await?;
        let mut draft = Draft {
            game: before.clone(),
            change: Change::new(context),
            events: Vec::new(),
            redraw: Redraw::Nobody,
            is_dirty: false,
        };
        let outcome = decide(&mut draft)?;
        if !draft.is_dirty {
            return Ok((GameView { game: draft.game, presentation }, outcome));
        }
        // Reload when a player accepts or the game ends, for the new board style or ratings.
        let changes_presentation =
            draft.events.contains(&GameEvent::Accepted) || draft.events.contains(&GameEvent::Ended);
        let game = draft.store(&before).await?;
        if changes_presentation {
            return Ok((load(context, id).await?, outcome));
        }
        presentation.hint = presentation.hint.filter(|hint| hint.is_for(&game.play.history));
        Ok((GameView { game, presentation }, outcome))
    })
    .await
}

/// Like [`change`], for a function that returns at most one event.
pub(in crate::app) async fn apply(
    context: &Context,
    id: GameId,
    act: impl Fn(&mut Game) -> Result<Option<GameEvent>>,
) -> Result<GameView> {
    let decide = |draft: &mut Draft<'_>| {
        let event = act(&mut draft.game)?;
        draft.record(event);
        Ok(())
    };
    let (view, ()) = change(context, id, decide).await?;
    Ok(view)
}

/// Queues an edit of the game's board, unless the game has been deleted with its players' data.
pub(in crate::app) async fn redraw(context: &Context, id: GameId) -> Result<()> {
    let redraw = |draft: &mut Draft<'_>| {
        draft.redraw();
        Ok(())
    };
    match change(context, id, redraw).await {
        Ok(_) | Err(Error::Refused(Refusal::UnknownGame)) => Ok(()),
        Err(error) => Err(error),
    }
}
