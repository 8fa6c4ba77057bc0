//! Reviewing a finished game.

use tokio::sync::watch;

use crate::app::play::games;
use crate::app::{Caller, Context, Refusal, Result, tournaments};
use crate::coach::{self, Review};
use crate::game::{Game, GameId, Mode, Phase};
use crate::store::reviews;
use crate::tournament::TournamentRefusal;

/// Loads a game that the caller plays in, or a public game in the caller's channel.
pub async fn visible_game(context: &Context, caller: &Caller, id: GameId) -> Result<Game> {
    let game = games::load(context, id).await?.game;
    let home = game.placement.place.map(|place| place.channel);
    let here = caller.place.map(|place| place.channel);
    if game.placement.is_private || home != here {
        caller.side_in(&game)?;
    }
    Ok(game)
}

/// Loads a [`visible_game`] that is over and has at least one move.
pub async fn finished_game(context: &Context, caller: &Caller, id: GameId) -> Result<Game> {
    let game = visible_game(context, caller, id).await?;
    if !matches!(game.play.phase, Phase::Finished { .. }) || game.play.history.moves().is_empty() {
        return Err(Refusal::NothingToReview.into());
    }
    Ok(game)
}

/// Loads a [`finished_game`], unless its tournament round is still being played.
pub async fn reviewable_game(context: &Context, caller: &Caller, id: GameId) -> Result<Game> {
    let game = finished_game(context, caller, id).await?;
    if let Mode::Tournament(round) = game.play.mode
        && tournaments::load(context, round.id).await?.field.is_round_in_play(round.number)
    {
        return Err(TournamentRefusal::RoundInPlay.into());
    }
    Ok(game)
}

/// The stored review, or `None` if it has not been computed yet.
pub async fn find(context: &Context, game: &Game) -> Result<Option<Review>> {
    Ok(reviews::find(&context.store, game.id).await?)
}

/// Computes and stores the review, unless it is stored already. Progress is sent to `percent`.
pub async fn compute(
    context: &Context,
    game: &Game,
    percent: watch::Sender<Option<usize>>,
) -> Result<Review> {
    if let Some(review) = find(context, game).await? {
        return Ok(review);
    }
    let thread = context.searches.background().await;
    // The other player's request may have computed the review while this one waited.
    if let Some(review) = find(context, game).await? {
        return Ok(review);
    }
    let history = game.play.history.clone();
    let nodes = context.searches.review_nodes;
    let report = move |done| {
        percent.send_replace(Some(done));
    };
    let review = thread.run(move |engine| coach::review(engine, &history, nodes, report)).await?;
    context.write(|writes| reviews::add(writes, game.id, &review)).await?;
    Ok(review)
}
