//! Reviewing a finished game.

use tokio::sync::watch;

use super::change::{Change, until_stored};
use super::{Refusal, Result, SearchPool, Visit, games};
use crate::coach::{Review, Reviewer};
use crate::game::{Game, GameId, InteractionToken, Phase, Task, Work};
use crate::store::{Store, Writes, owed, reviews};

/// The reviews that may be running or waiting. The last waits about a minute.
const MAX_QUEUED_REVIEWS: u32 = 10;

/// One of the caller's finished games, with its review if that has been worked out.
pub async fn finished_game(
    store: &Store,
    visit: &Visit,
    id: GameId,
) -> Result<(Game, Option<Review>)> {
    let game = games::load(store, id, visit.now).await?.game;
    visit.side_in(&game)?;
    if !matches!(game.play.phase, Phase::Finished { .. }) || game.play.history.moves().is_empty() {
        return Err(Refusal::NothingToReview.into());
    }
    Ok((game, reviews::find(store, id).await?))
}

/// Owes the caller a review, on the message that `token` is about to make.
pub async fn request(
    store: &Store,
    visit: &Visit,
    game: &Game,
    token: &InteractionToken,
) -> Result<Vec<Work>> {
    let user = visit.member.id;
    until_stored(|| async {
        let mut change = Change::new(store, visit.now);
        change.guard(user).await?;
        let waiting = owed::reviewers(store).await?;
        if waiting.contains(&user) || waiting.len() >= MAX_QUEUED_REVIEWS as usize {
            return Err(Refusal::TooManyReviews.into());
        }
        owed::guard_fewer_reviews_than(&mut change.writes, MAX_QUEUED_REVIEWS);
        change.owe(game, Task::Review { user, token: token.clone() });
        change.commit().await
    })
    .await
}

/// Works the review out and stores it, unless that has been done. `percent` hears how far it is.
pub async fn work_out(
    store: &Store,
    searches: &SearchPool,
    game: &Game,
    percent: watch::Sender<usize>,
) -> Result<Review> {
    if let Some(review) = reviews::find(store, game.id).await? {
        return Ok(review);
    }
    let lane = searches.background().await;
    // The other player may have been ahead in the queue.
    if let Some(review) = reviews::find(store, game.id).await? {
        return Ok(review);
    }
    let reviewer = Reviewer::new(&game.play.history);
    let review = lane
        .run(move |engine| reviewer.finish(engine, |done| _ = percent.send_replace(done)))
        .await?;
    store.commit(Writes::of(|writes| reviews::add(writes, game.id, &review))).await?;
    Ok(review)
}
