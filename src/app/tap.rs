//! A tap on a game's button: check the message, the revision and the actor, apply, store.

use super::{App, Result, Visit, ledger};
use crate::coach::Hint;
use crate::game::{Action, Game, GameId, MessageId, Phase, Refusal, Rematch, Revision, UserId};
use crate::rules::Side;
use crate::store::Writer;

/// An action, and the state of the game that it was chosen in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tap {
    pub game: GameId,
    pub revision: Revision,
    pub action: Action,
}

impl Tap {
    pub fn on(game: &Game, action: Action) -> Self {
        Self { game: game.id, revision: game.revision, action }
    }
}

/// The game after a tap, and how to show it.
#[derive(Debug)]
pub struct Tapped {
    pub game: Game,
    pub outcome: TapOutcome,
}

#[derive(Debug, PartialEq, Eq)]
pub enum TapOutcome {
    /// The tapped message shows the game as it stands, whether or not the tap changed it.
    Redraw,
    /// A newer message has replaced the tapped one.
    Superseded,
    /// The player to move is called to a new message.
    Summon(UserId),
    Hint {
        hint: Hint,
        /// The board does not yet say that the game is assisted.
        is_first_help: bool,
    },
    Rematch {
        next: Box<Game>,
        summoned: Option<UserId>,
    },
}

impl App {
    /// `message` is the one that was tapped, if that shows the game.
    pub async fn tap(&self, visit: &Visit, tap: Tap, message: Option<MessageId>) -> Result<Tapped> {
        if tap.action == Action::ClaimWin {
            // The claim may be the first thing to arrive after an outage.
            self.note_alive(visit.now).await?;
        }
        let mut tx = self.store.write().await?;
        let before = ledger::load(&mut tx, tap.game).await?;
        let mut game = before.clone();
        if visit
            .place
            .zip(message)
            .is_some_and(|(place, message)| !game.note_message(place, message))
        {
            return Ok(Tapped { game, outcome: TapOutcome::Superseded });
        }
        game.expire(visit.now);
        let is_fresh = game.revision == tap.revision;
        let mut outcome = TapOutcome::Redraw;
        if is_fresh {
            game.act(&visit.member, tap.action, visit.now)?;
            outcome = follow_through(&mut tx, visit, tap.action, &before, &game).await?;
        }
        ledger::settle(&mut tx, &before, &game).await?;
        tx.commit().await?;

        if is_fresh && tap.action == Action::Hint {
            let hint = self.hint(game.history.clone()).await?;
            outcome = TapOutcome::Hint { hint, is_first_help: game.assisted && !before.assisted };
        }
        Ok(Tapped { game, outcome })
    }
}

/// What an action means beyond its own game. A refusal here still undoes it.
async fn follow_through(
    tx: &mut Writer,
    visit: &Visit,
    action: Action,
    before: &Game,
    game: &Game,
) -> Result<TapOutcome> {
    if matches!(action, Action::Accept | Action::Rematch) {
        ledger::ensure_room(tx, visit.member.id, visit.now, Refusal::TooManyGames).await?;
    }
    if matches!(game.phase, Phase::Finished { rematch: Rematch::Begun, .. }) {
        return begin_rematch(tx, visit, game).await;
    }
    if action == Action::Nudge {
        return Ok(TapOutcome::Summon(
            pingable_user(tx, game, game.mover()).await?.ok_or(Refusal::Muted)?,
        ));
    }
    let called = game.absent_mover(visit.now).filter(|&side| before.mover() != Some(side));
    Ok(pingable_user(tx, game, called).await?.map_or(TapOutcome::Redraw, TapOutcome::Summon))
}

async fn begin_rematch(tx: &mut Writer, visit: &Visit, finished: &Game) -> Result<TapOutcome> {
    for opponent in finished.users().filter(|&user| user != visit.member.id) {
        ledger::ensure_room(tx, opponent, visit.now, Refusal::OpponentHasTooManyGames).await?;
    }
    let next = finished.rematch(tx.new_game_id(visit.now).await?, visit.now);
    tx.save_game(&next).await?;
    let summoned = pingable_user(tx, &next, next.absent_mover(visit.now)).await?;
    Ok(TapOutcome::Rematch { next: Box::new(next), summoned })
}

/// The user on `side`, unless they have muted pings.
async fn pingable_user(tx: &mut Writer, game: &Game, side: Option<Side>) -> Result<Option<UserId>> {
    let Some(user) = side.and_then(|side| game.players[side].user()) else { return Ok(None) };
    Ok((!tx.preferences(user).await?.is_muted).then_some(user))
}
