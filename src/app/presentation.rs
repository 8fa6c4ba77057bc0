//! What showing a game takes, besides the game.

use super::{App, Result};
use crate::game::{Game, RatingChange, Style};
use crate::rules::BySide;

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
        for (user, style, has_other_games) in db.audience(game.id).await? {
            let Some(side) = game.side_of(user) else { continue };
            presentation.style = presentation.style.max(style.unwrap_or_default());
            presentation.has_newcomer |= !has_other_games && !game.history.has_moved(side);
            if game.counts() && game.is_duel() {
                presentation.ratings[side] = db.rating_change(game.id, user).await?;
            }
        }
        Ok(presentation)
    }
}
