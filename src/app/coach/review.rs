//! Reviewing a finished game.

use tokio::sync::watch;

use crate::app::play::games;
use crate::app::{Caller, Context, Refusal, Result, tournaments};
use crate::coach::{Review, Reviewer};
use crate::game::{Game, GameId, Mode, Phase};
use crate::store::reviews;
use crate::tournament;

/// A game that the caller plays in, or that is public in the channel where they are.
pub async fn visible_game(context: &Context, caller: &Caller, id: GameId) -> Result<Game> {
    let game = games::load(context, id).await?.game;
    let home = game.placement.place.map(|place| place.channel);
    let here = caller.place.map(|place| place.channel);
    if game.placement.is_private || home != here {
        caller.side_in(&game)?;
    }
    Ok(game)
}

/// A [`visible_game`] that has been played and is over.
pub async fn finished_game(context: &Context, caller: &Caller, id: GameId) -> Result<Game> {
    let game = visible_game(context, caller, id).await?;
    if !matches!(game.play.phase, Phase::Finished { .. }) || game.play.history.moves().is_empty() {
        return Err(Refusal::NothingToReview.into());
    }
    Ok(game)
}

/// A [`finished_game`] whose values may be shown.
pub async fn reviewable_game(context: &Context, caller: &Caller, id: GameId) -> Result<Game> {
    let game = finished_game(context, caller, id).await?;
    if let Mode::Tournament(round) = game.play.mode
        && tournaments::load(context, round.id).await?.field.is_round_in_play(round.number)
    {
        return Err(tournament::TournamentRefusal::RoundInPlay.into());
    }
    Ok(game)
}

/// `None` until the review has been worked out.
pub async fn find(context: &Context, game: &Game) -> Result<Option<Review>> {
    Ok(reviews::find(&context.store, game.id).await?)
}

/// Works the review out and stores it, unless that has been done. `percent` hears how far it is,
/// from when its turn comes.
pub async fn compute(
    context: &Context,
    game: &Game,
    percent: watch::Sender<Option<usize>>,
) -> Result<Review> {
    if let Some(review) = find(context, game).await? {
        return Ok(review);
    }
    let thread = context.searches.background().await;
    // The other player may have been ahead in the queue.
    if let Some(review) = find(context, game).await? {
        return Ok(review);
    }
    let reviewer = Reviewer::new(&game.play.history);
    let report = move |done| {
        percent.send_replace(Some(done));
    };
    let review = thread.run(move |engine| reviewer.finish(engine, report)).await?;
    context.write(|writes| reviews::add(writes, game.id, &review)).await?;
    Ok(review)
}
