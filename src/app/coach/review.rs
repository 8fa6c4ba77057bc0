//! Reviewing a finished game.

use tokio::sync::watch;

use crate::app::play::games;
use crate::app::search_pool::COACH_TIME;
use crate::app::{Caller, Context, Refusal, Result, tournaments};
use crate::coach::{self, Explained, PitValues, Review, Reviewer};
use crate::game::{self, Game, GameId, History, Mode, Phase};
use crate::rules::Pit;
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
        return Err(tournament::Refusal::RoundInPlay.into());
    }
    Ok(game)
}

/// `None` until the review has been worked out.
pub async fn find(context: &Context, game: &Game) -> Result<Option<Review>> {
    Ok(reviews::find(&context.store, game.id).await?)
}

/// Works the review out and stores it, unless that has been done. `percent` hears how far it is.
pub async fn work_out(
    context: &Context,
    game: &Game,
    percent: watch::Sender<usize>,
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
        percent.send_replace(done);
    };
    let review = thread.run(move |engine| reviewer.finish(engine, report)).await?;
    context.write(|writes| reviews::add(writes, game.id, &review)).await?;
    Ok(review)
}

pub async fn turning_points(
    context: &Context,
    game: &Game,
    review: &Review,
) -> Result<Vec<Explained>> {
    let history = game.play.history.clone();
    let mistakes = review.turning_points(&game.play.history);
    let explained = context.searches.live(COACH_TIME, move |engine, watcher| {
        mistakes.into_iter().map(|made| coach::explain(engine, &history, made, watcher)).collect()
    });
    explained.await
}

pub async fn step(
    context: &Context,
    game: &Game,
    review: &Review,
    index: usize,
) -> Result<(Explained, PitValues)> {
    let history = game.play.history.clone();
    let review = review.clone();
    let step = context.searches.live(COACH_TIME, move |engine, watcher| {
        coach::examine(engine, &history, &review, index, watcher)
    });
    Ok(step.await?.ok_or(game::Refusal::NotNow)?)
}

/// Sows `pits` from before move `index`, in place of what was played.
pub async fn explore(
    context: &Context,
    game: &Game,
    index: usize,
    pits: &[Pit],
) -> Result<(History, PitValues)> {
    let history = &game.play.history;
    let rules = game.play.history.setup().rules;
    let from = history.moves().get(index).ok_or(game::Refusal::NotNow)?.before;
    let line = History::line(from, rules, pits.iter().copied()).map_err(game::Refusal::Illegal)?;
    let board = line.board();
    let values = context
        .searches
        .live(COACH_TIME, move |engine, watcher| PitValues::at(engine, board, rules, watcher));
    Ok((line, values.await?))
}
