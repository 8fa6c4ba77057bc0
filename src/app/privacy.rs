//! A user's say over their own data: export, reset and deletion.

use super::{App, Result, Visit, ledger};
use crate::coach::{Day, Review, Tries};
use crate::game::{Game, Member, Preferences, RatingChange, Record};
use crate::store::Entrant;

/// Everything that is kept about one user.
#[derive(Debug)]
pub struct Dossier {
    pub member: Member,
    pub preferences: Preferences,
    pub record: Record,
    pub standings: Vec<Entrant>,
    pub games: Vec<KeptGame>,
    pub puzzles: Vec<(Day, Tries)>,
}

#[derive(Debug)]
pub struct KeptGame {
    pub game: Game,
    pub rating_change: Option<RatingChange>,
    pub review: Option<Review>,
}

impl App {
    pub async fn export(&self, visit: &Visit) -> Result<Dossier> {
        let (member, user) = (visit.member.clone(), visit.member.id);
        let _turn = self.exporting.lock().await;
        let mut db = self.store.read().await?;
        let mut games = Vec::new();
        for game in db.all_games(user).await? {
            let rating_change = db.rating_change(game.id, user).await?;
            games.push(KeptGame { review: db.review(game.id).await?, rating_change, game });
        }
        let (preferences, record) = (db.preferences(user).await?, db.record(user).await?);
        let (standings, puzzles) = (db.standings_of(user).await?, db.all_tries(user).await?);
        Ok(Dossier { member, preferences, record, standings, games, puzzles })
    }

    pub async fn reset_record(&self, visit: &Visit) -> Result<()> {
        let mut tx = self.store.write().await?;
        // A game abandoned long ago belongs to the old record.
        ledger::open_games(&mut tx, visit.member.id, visit.now).await?;
        tx.reset_record(visit.member.id).await?;
        Ok(tx.commit().await?)
    }

    /// Returns the games that this has ended and that another member still has.
    pub async fn delete_data(&self, visit: &Visit) -> Result<Vec<Game>> {
        let mut tx = self.store.write().await?;
        let mut ended = Vec::new();
        for before in tx.open_games(visit.member.id, u32::MAX).await? {
            let game = ledger::leave(&mut tx, &before, visit).await?;
            ended.extend(Some(game).filter(|game| game.users().count() == 2));
        }
        tx.erase(visit.member.id).await?;
        tx.commit().await?;
        Ok(ended)
    }
}
