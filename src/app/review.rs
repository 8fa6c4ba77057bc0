//! Reviewing a finished game, and practising from one of its positions.

use tokio::sync::{Mutex, Semaphore, watch};

use super::{App, Result, Visit, ledger};
use crate::coach::{Review, Reviewer};
use crate::game::{Game, GameId, Phase, Refusal};

/// The reviews that may be running or waiting. The last waits about a minute.
const MAX_QUEUED_REVIEWS: usize = 10;

/// Reviews are worked out one at a time, which leaves the other cores to live games.
pub struct ReviewQueue {
    places: Semaphore,
    turn: Mutex<()>,
}

impl Default for ReviewQueue {
    fn default() -> Self {
        Self { places: Semaphore::new(MAX_QUEUED_REVIEWS), turn: Mutex::default() }
    }
}

impl App {
    /// One of the caller's finished games, with its review if that has been worked out.
    pub async fn finished_game(&self, visit: &Visit, id: GameId) -> Result<(Game, Option<Review>)> {
        let game = self.game(id).await?;
        game.side_of(visit.member.id).ok_or(Refusal::NotYourGame)?;
        if !matches!(game.phase, Phase::Finished { .. }) || game.history.moves().is_empty() {
            return Err(Refusal::NothingToReview.into());
        }
        Ok((game, self.store.read().await?.review(id).await?))
    }

    /// Works the review out and stores it. `percent` is told how far that has got.
    pub async fn review(&self, game: &Game, percent: &watch::Sender<usize>) -> Result<Review> {
        let _place = self.reviews.places.try_acquire().map_err(|_| Refusal::TooManyReviews)?;
        let _turn = self.reviews.turn.lock().await;
        // The other player may have asked for it first.
        if let Some(review) = self.store.read().await?.review(game.id).await? {
            return Ok(review);
        }
        let mut reviewer = Reviewer::new(&game.history);
        let review = loop {
            if let Some(review) = reviewer.review() {
                break review;
            }
            percent.send_replace(reviewer.percent_done());
            let step = self.thinkers.background(move |engine, may_go_on| {
                reviewer.step(engine, may_go_on);
                reviewer
            });
            reviewer = step.await?;
        };
        let mut tx = self.store.write().await?;
        tx.save_review(game.id, &review).await?;
        tx.commit().await?;
        Ok(review)
    }

    /// Starts a practice game from before move `index`. It takes the place of any earlier one.
    pub async fn practise(&self, visit: &Visit, id: GameId, index: usize) -> Result<Game> {
        let (user, (source, _)) = (visit.member.id, self.finished_game(visit, id).await?);
        let mut tx = self.store.write().await?;
        for earlier in ledger::open_games(&mut tx, user, visit.now)
            .await?
            .iter()
            .filter(|game| game.is_practice)
        {
            ledger::leave(&mut tx, earlier, visit).await?;
        }
        ledger::ensure_room(&mut tx, user, visit.now, Refusal::TooManyGames).await?;
        let game = source.practice(tx.new_game_id().await?, &visit.member, index, visit.now);
        let game = Game { place: visit.place, ..game.ok_or(Refusal::NotNow)? };
        tx.save_game(&game).await?;
        tx.commit().await?;
        Ok(game)
    }
}

#[cfg(test)]
impl App {
    pub(super) fn fill_review_queue(&self) {
        self.reviews.places.forget_permits(MAX_QUEUED_REVIEWS);
    }
}
