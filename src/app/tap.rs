//! A tap on a game's button: check the message, the revision and the actor, apply, store.

use super::{App, Result, Visit, ledger};
use crate::engine::Level;
use crate::game::{Action, Game, GameId, MessageId, Phase, Refusal, Rematch, Revision};
use crate::rules::Pit;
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

/// What to show for a tap.
#[derive(Debug)]
pub enum Tapped {
    /// The game as it now stands, whether or not the tap changed it.
    Board(Game),
    /// A newer message has replaced the tapped one.
    Superseded(Game),
    Hint {
        game: Game,
        pit: Pit,
        /// The board does not yet say that the game is assisted.
        is_first_help: bool,
    },
    Rematch {
        finished: Game,
        next: Box<Game>,
    },
}

impl App {
    /// `message` is the one that was tapped, and `None` in the terminal.
    pub async fn tap(&self, visit: &Visit, tap: Tap, message: Option<MessageId>) -> Result<Tapped> {
        let mut tx = self.store.write().await?;
        let before = ledger::load(&mut tx, tap.game).await?;
        let mut game = before.clone();
        if visit.place.zip(message).is_some_and(|(place, message)| !game.shown_on(place, message)) {
            return Ok(Tapped::Superseded(game));
        }
        game.expire(visit.now);
        let is_fresh = game.revision == tap.revision;
        if is_fresh {
            game.act(&visit.member, tap.action, visit.now)?;
        }
        if is_fresh && matches!(tap.action, Action::Accept | Action::Rematch) {
            ledger::ensure_room(&mut tx, visit.member.id, visit.now, Refusal::TooManyGames).await?;
        }
        ledger::settle(&mut tx, &before, &game).await?;
        let rematch = match game.phase {
            Phase::Finished { rematch: Rematch::Begun, .. } if is_fresh => {
                Some(begin_rematch(&mut tx, &game, visit).await?)
            }
            _ => None,
        };
        tx.commit().await?;

        Ok(if let Some(next) = rematch {
            Tapped::Rematch { finished: game, next: Box::new(next) }
        } else if is_fresh && tap.action == Action::Hint {
            let pit = self.choose(&game.history, Level::Perfect).await?;
            Tapped::Hint { game, pit, is_first_help: !before.assisted }
        } else {
            Tapped::Board(game)
        })
    }
}

async fn begin_rematch(tx: &mut Writer, finished: &Game, visit: &Visit) -> Result<Game> {
    for opponent in finished.users().filter(|&user| user != visit.member.id) {
        ledger::ensure_room(tx, opponent, visit.now, Refusal::OpponentHasTooManyGames).await?;
    }
    let game = finished.rematch(tx.new_game_id().await?, visit.now);
    tx.save_game(&game).await?;
    Ok(game)
}
