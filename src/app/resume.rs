//! Finding a game again, and moving it to a new message.

use super::{App, Result, Visit, ledger};
use crate::game::{Game, GameId, MessageId, Place, Refusal};

#[derive(Debug)]
pub enum Resumed {
    /// The game is ready to be posted where the player is.
    Here(Game),
    /// The game is a duel, and stays in its own channel.
    Elsewhere(Game),
}

impl App {
    /// The caller's open games and challenges, latest first.
    pub async fn open_games(&self, visit: &Visit) -> Result<Vec<Game>> {
        let mut tx = self.store.write().await?;
        let games = ledger::open_games(&mut tx, visit.member.id, visit.now).await?;
        tx.commit().await?;
        Ok(games)
    }

    pub async fn resume(&self, visit: &Visit, id: GameId) -> Result<Resumed> {
        let mut tx = self.store.write().await?;
        let before = ledger::load(&mut tx, id).await?;
        let side = before.side_of(visit.member.id).ok_or(Refusal::NotYourGame)?;
        let channel = |place: Option<Place>| place.map(|place| place.channel);
        if before.is_duel() && channel(before.place) != channel(visit.place) {
            return Ok(Resumed::Elsewhere(before));
        }
        let mut game = before.clone();
        game.expire(visit.now);
        game.repost(side, visit.now);
        ledger::settle(&mut tx, &before, &game).await?;
        tx.commit().await?;
        Ok(Resumed::Here(game))
    }

    /// Resigns, declines or withdraws, for a player who cannot get at the game's own buttons.
    pub async fn leave(&self, visit: &Visit, id: GameId) -> Result<Game> {
        let mut tx = self.store.write().await?;
        let before = ledger::load(&mut tx, id).await?;
        before.side_of(visit.member.id).ok_or(Refusal::NotYourGame)?;
        let game = ledger::leave(&mut tx, &before, visit).await?;
        tx.commit().await?;
        Ok(game)
    }

    /// Makes a message that has just been posted the game's current one.
    pub async fn note_message(&self, id: GameId, place: Place, message: MessageId) -> Result<()> {
        let mut tx = self.store.write().await?;
        let mut game = ledger::load(&mut tx, id).await?;
        game.note_message(place, message);
        tx.save_game(&game).await?;
        Ok(tx.commit().await?)
    }
}
