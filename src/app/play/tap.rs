//! A tap on a game's button: check the message, the revision and the actor, apply, store.

use super::games::{self, Draft, GameView};
use crate::app::{Caller, Context, Error, Refusal, Result};
use crate::chat::{InteractionToken, MessageRef, MessageToken};
use crate::game::{Action, Game, GameEvent, GameId, Revision};
use crate::store::{self, standings};

/// An action, and the revision of the board on which it was tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub game: GameId,
    pub revision: Revision,
    pub action: Action,
}

/// The message that was tapped, and the tap's token.
#[derive(Clone, Debug)]
pub struct TapSource {
    pub message: MessageRef,
    pub token: InteractionToken,
}

/// For every outcome except `Superseded`, the caller must redraw the tapped message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapOutcome {
    /// The tap has been applied, or came from an older board and changed nothing.
    Done,
    /// The tap was applied, and the player has a new name, which their other games need too.
    Renamed,
    /// A hint is allowed, and the caller must now search for it.
    Hint,
    /// A nudge was refused, but the board is still redrawn, because it now offers the win on time.
    Refused(Refusal),
    /// A newer message has replaced the tapped one.
    Superseded,
}

impl Tap {
    pub fn on(game: &Game, action: Action) -> Self {
        Self { game: game.id, revision: game.revision, action }
    }
}

impl TapSource {
    pub fn message_token(&self) -> MessageToken {
        MessageToken::Original(self.token.clone())
    }
}

/// Applies a tap. `source` is `None` in the terminal.
pub async fn tap(
    context: &Context,
    caller: &Caller,
    tap: Tap,
    source: Option<&TapSource>,
) -> Result<(GameView, TapOutcome)> {
    let applied = games::change(context, tap.game, |draft| apply(draft, caller, tap, source)).await;
    match applied {
        Err(Error::Refused(refusal)) if tap.action == Action::Nudge => {
            let offer_win = |draft: &mut Draft<'_>| offer_win(draft, caller, source, refusal);
            games::change(context, tap.game, offer_win).await
        }
        other => other,
    }
}

fn apply(
    draft: &mut Draft<'_>,
    caller: &Caller,
    tap: Tap,
    source: Option<&TapSource>,
) -> Result<TapOutcome> {
    if source.is_some_and(|source| draft.game.placement.has_newer_than(source.message.id)) {
        return Ok(TapOutcome::Superseded);
    }
    sync_with_tap(draft, source);
    // On an overdue board, `Claim win` replaces the `Takeback` button.
    let is_button_gone = tap.action == Action::Takeback && draft.game.timing.is_overdue;
    if draft.game.revision != tap.revision || is_button_gone {
        return Ok(TapOutcome::Done);
    }

    let now = draft.change.now;
    let event = draft.game.act(&caller.member, tap.action, now)?;
    draft.record(event);
    let ping = draft.game.check_pings(now);
    draft.record(ping);
    if let GameEvent::Hinted { .. } = event {
        return Ok(TapOutcome::Hint);
    }
    let Some(renamed) = draft.game.play.rename(&caller.member) else {
        return Ok(TapOutcome::Done);
    };
    draft.record(renamed);
    Ok(TapOutcome::Renamed)
}

fn offer_win(
    draft: &mut Draft<'_>,
    caller: &Caller,
    source: Option<&TapSource>,
    refusal: Refusal,
) -> Result<TapOutcome> {
    sync_with_tap(draft, source);
    let side = caller.side_in(&draft.game)?;
    if draft.game.play.is_waiting(side) && draft.game.timing.is_overdue {
        Ok(TapOutcome::Refused(refusal))
    } else {
        Err(refusal.into())
    }
}

/// Records which message shows the game, and applies its deadline if that has passed.
fn sync_with_tap(draft: &mut Draft<'_>, source: Option<&TapSource>) {
    if let Some(source) = source {
        let posted = draft.game.attach_message(source.message);
        draft.record(posted);
        draft.redraw_by_caller(Some(source.message_token()));
    }
    let passed = draft.game.check_deadline(draft.change.now);
    draft.record(passed);
}

/// Updates the caller's name in their standings and open games, if the name has changed.
pub async fn refresh_name(context: &Context, caller: &Caller) -> Result<()> {
    let store = &context.store;
    let member = &caller.member;
    if let Some(guild) = caller.guild()
        && standings::has_another_name(store, guild, member).await?
    {
        context.write(|writes| standings::rename(writes, guild, member)).await?;
    }
    for game in store::games::open_under_another_name(store, caller.guild(), member).await? {
        games::apply(context, game.id, |game| Ok(game.play.rename(member))).await?;
    }
    Ok(())
}
