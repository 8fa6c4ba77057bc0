//! A tap on a game's button: check the message, the revision and the actor, apply, store.

use super::games;
use super::games::{Changed, Draft};
use crate::app::{Caller, Error, Refusal, Result};
use crate::chat::{Access, InteractionToken, MessageRef, MessageToken};
use crate::game::{Action, Event, Game, GameId, Revision};
use crate::pending::Task;
use crate::store::{Store, tokens};

/// An action, and the state of the game that it was chosen in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub game: GameId,
    pub revision: Revision,
    pub action: Action,
}

/// The message that was tapped, and the tap's token.
#[derive(Clone, Debug)]
pub struct Source {
    pub post: MessageRef,
    pub token: InteractionToken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapOutcome {
    /// The tapped message shows the game as it stands, whether or not the tap changed it.
    Redraw {
        /// The player had another name here, and so may have elsewhere.
        is_renamed: bool,
    },
    /// A newer message has replaced the tapped one.
    Superseded,
    /// The player may have a hint, which has yet to be worked out.
    Hint,
    /// A nudge is refused, but it was also the way to a board that offers the win on time.
    RedrawAndRefuse(Refusal),
}

impl Tap {
    pub fn on(game: &Game, action: Action) -> Self {
        Self { game: game.id, revision: game.revision, action }
    }
}

impl Source {
    pub fn token(&self, is_acknowledged: bool) -> MessageToken {
        let token = self.token.clone();
        let message = self.post.id;
        MessageToken { token, message, is_original: true, is_acknowledged }
    }
}

/// `source` is `None` unless the tap is on a message that shows the game.
pub async fn tap(
    store: &Store,
    caller: &Caller,
    tap: Tap,
    source: Option<&Source>,
) -> Result<Changed<TapOutcome>> {
    let decide = |draft: &mut Draft| decide(draft, caller, tap, source);
    match games::change(store, tap.game, caller.now, decide).await {
        Err(Error::Refused(refusal)) if tap.action == Action::Nudge => {
            let mut shown = games::load(store, tap.game, caller.now).await?;
            shown.game.check_deadline(caller.now);
            let is_waiting = shown.game.play.is_waiting(caller.side_in(&shown.game)?);
            if !(is_waiting && shown.game.timing.is_overdue) {
                return Err(refusal.into());
            }
            Ok(Changed { shown, outcome: TapOutcome::RedrawAndRefuse(refusal), owed: Vec::new() })
        }
        other => other,
    }
}

fn decide(
    draft: &mut Draft,
    caller: &Caller,
    tap: Tap,
    source: Option<&Source>,
) -> Result<TapOutcome> {
    if let Some(Source { post, .. }) = source {
        if draft.game.placement.has_newer_than(post.id) {
            return Ok(TapOutcome::Superseded);
        }
        if let Some(posted) = draft.game.adopt(*post, caller.now) {
            draft.note(posted);
            // The game may have moved on since that message was made.
            draft.owe(Task::ShowBoard);
        }
    }
    let passed = draft.game.check_deadline(caller.now);
    draft.note(passed);
    // An overdue board offers the win where this button was.
    let is_gone = tap.action == Action::Takeback && draft.game.timing.is_overdue;
    if draft.game.revision != tap.revision || is_gone {
        return Ok(TapOutcome::Redraw { is_renamed: false });
    }

    let touched_at = draft.game.timing.touched_at;
    let event = draft.game.act(&caller.member, tap.action, caller.now)?;
    // Of a burst of taps that ask the same, only the first needs storing.
    if !event.is_repeat() || draft.game.timing.touched_at != touched_at {
        draft.note(event);
    }
    let called = draft.game.check_mover(caller.now);
    draft.note(called);
    if let Event::Hinted { .. } = event {
        return Ok(TapOutcome::Hint);
    }
    let renamed = source.and_then(|_| draft.game.play.rename(&caller.member));
    draft.note(renamed);
    // Until its callback lands, the token matters only where the channel may not do instead.
    if let Some(source) = source.filter(|source| source.post.place.access < Access::Post) {
        tokens::keep(&mut draft.writes, tap.game, &source.token(false));
    }
    Ok(TapOutcome::Redraw { is_renamed: renamed.is_some() })
}
