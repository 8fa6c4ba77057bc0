//! Starting a game against the computer, or challenging a member.

use super::{App, Result, Visit, ledger};
use crate::game::{Game, Options, Player, Refusal, Setup};

impl App {
    pub async fn start(&self, visit: &Visit, opponent: Player, options: Options) -> Result<Game> {
        if opponent.user() == Some(visit.member.id) {
            return Err(Refusal::ChallengedSelf.into());
        }
        let setup = Setup::deal(options, &mut rand::rng());
        let mut tx = self.store.write().await?;
        ledger::ensure_room(&mut tx, visit.member.id, visit.now, Refusal::TooManyGames).await?;
        let id = tx.new_game_id(visit.now).await?;
        let game = Game::new(id, visit.member.clone(), opponent, setup, visit.now);
        let game = Game { place: visit.place, ..game };
        tx.save_game(&game).await?;
        tx.commit().await?;
        Ok(game)
    }
}
