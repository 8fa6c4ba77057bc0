//! Reviewing a finished game, and practising from one of its positions.

use std::collections::HashSet;
use std::sync::{Mutex as SyncMutex, PoisonError};

use tokio::sync::{Mutex, watch};

use super::{App, Result, Visit, ledger};
use crate::coach::{Review, Reviewer};
use crate::game::{Game, GameId, Phase, Refusal, UserId};

/// The reviews that may be running or waiting. The last waits about a minute.
const MAX_QUEUED_REVIEWS: usize = 10;

/// Reviews are worked out one at a time, which leaves the other cores to live games.
#[derive(Default)]
pub struct ReviewQueue {
    /// Each user has at most one place.
    users: SyncMutex<HashSet<UserId>>,
    turn: Mutex<()>,
}

/// A place in the queue, given up when it is dropped.
pub(super) struct Ticket<'a>(&'a ReviewQueue, UserId);

impl ReviewQueue {
    pub(super) fn join(&self, user: UserId) -> Option<Ticket<'_>> {
        let mut users = self.users.lock().unwrap_or_else(PoisonError::into_inner);
        (users.len() < MAX_QUEUED_REVIEWS && users.insert(user)).then(|| Ticket(self, user))
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.0.users.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.1);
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
    pub async fn review(
        &self,
        user: UserId,
        game: &Game,
        percent: &watch::Sender<usize>,
    ) -> Result<Review> {
        let _ticket = self.reviews.join(user).ok_or(Refusal::TooManyReviews)?;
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
            let step = self.searches.background(move |engine, may_go_on| {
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
        let game =
            source.practice(tx.new_game_id(visit.now).await?, &visit.member, index, visit.now);
        let game = Game { place: visit.place, ..game.ok_or(Refusal::NotNow)? };
        tx.save_game(&game).await?;
        tx.commit().await?;
        Ok(game)
    }
}
