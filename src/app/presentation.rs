//! What showing a game takes, besides the game.

use super::{App, Result};
use crate::game::{Game, RatingChange, Style};
use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, Default)]
pub struct Presentation {
    /// Text if either player wants it.
    pub style: Style,
    /// This is the very start of a first game for one of its players.
    pub has_newcomer: bool,
    /// Only once a rated game has ended.
    pub ratings: BySide<Option<RatingChange>>,
}

impl App {
    pub async fn presentation(&self, game: &Game) -> Result<Presentation> {
        let (mut db, mut presentation) = (self.store.read().await?, Presentation::default());
        for side in Side::BOTH {
            let Some(user) = game.players[side].user() else { continue };
            presentation.style = presentation.style.max(db.preferences(user).await?.style);
            if game.mover().is_some() && !game.history.has_moved(side) {
                presentation.has_newcomer |= !db.has_other_games(user, game.id).await?;
            }
            if game.counts() && game.is_duel() {
                presentation.ratings[side] = db.rating_change(game.id, user).await?;
            }
        }
        Ok(presentation)
    }
}
