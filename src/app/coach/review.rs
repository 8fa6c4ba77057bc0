//! Reviewing a finished game.

use tokio::sync::watch;

use crate::app::change::{Change, retry_on_conflict};
use crate::app::play::games;
use crate::app::{Caller, Context, Refusal, Result, tournaments};
use crate::chat::UserId;
use crate::coach::{self, Assessment, Performance, Review, SavedMistake, ValueGate};
use crate::game::{Game, GameId, GameRefusal, Mode, Phase};
use crate::store::{reviewed_games, reviews, saved_mistakes};
use crate::tournament::TournamentRefusal;

/// A game with its review, and the reader's gate.
pub struct ReviewedGame {
    pub game: Game,
    pub review: Review,
    pub gate: ValueGate,
}

impl ReviewedGame {
    /// The index of the reader's first mistake at or after `from`. A spectator gets either side's
    /// mistakes. Moves that the gate hides are skipped.
    pub fn next_mistake(&self, reader: UserId, from: usize) -> Option<usize> {
        let play = &self.game.play;
        let is_readers = |mv: &Assessment| play.side_of(reader).is_none_or(|side| side == mv.side);
        let later = self.review.assessments(&play.history).into_iter().skip(from);
        let mistakes = later.filter(|mv| mv.is_mistake() && is_readers(mv));
        mistakes.map(|mv| mv.index).find(|&index| !self.hides_move(index))
    }

    /// The indexes of the reader's questions, chosen in the same way as for [`Self::next_mistake`].
    pub fn questions(&self, reader: UserId) -> Vec<usize> {
        let play = &self.game.play;
        let mut questions = self.review.questions(&play.history, play.side_of(reader));
        questions.retain(|&index| !self.hides_move(index));
        questions
    }

    pub fn hides_move(&self, index: usize) -> bool {
        self.game.play.history.moves().get(index).is_some_and(|mv| self.gate.hides(mv.before))
    }
}

/// Loads a [`reviewable_game`] whose review is stored already.
pub async fn load(
    context: &Context,
    caller: &Caller,
    id: GameId,
    gate: ValueGate,
) -> Result<ReviewedGame> {
    let game = reviewable_game(context, caller, id).await?;
    let review = find(context, &game).await?.ok_or(GameRefusal::NotNow)?;
    Ok(ReviewedGame { game, review, gate })
}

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

/// Adds the game to the reader's profile, and its questions to their saved mistakes. Does nothing
/// for a spectator, for a practice game, or a second time.
pub async fn record_for(context: &Context, reader: UserId, reviewed: &ReviewedGame) -> Result<()> {
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, reader).await?;
        let Game { id, play, .. } = &reviewed.game;
        if reviewed_games::contains(&context.store, reader, play.kind(), *id).await? {
            return Ok(());
        }
        // Load the game again, since the reader may have deleted their data while it was reviewed.
        let game = games::load(context, *id).await?.game;
        let side = game.play.side_of(reader).filter(|_| game.play.mode != Mode::Practice);
        let Some(performance) =
            side.and_then(|side| Performance::of(&game, &reviewed.review, side))
        else {
            return Ok(());
        };
        reviewed_games::insert(&mut change.writes, reader, &performance);
        for index in reviewed.questions(reader) {
            saved_mistakes::save(
                &mut change.writes,
                reader,
                SavedMistake::new(game.id, index, change.now),
            );
        }
        saved_mistakes::trim(&mut change.writes, reader);
        change.commit().await
    })
    .await
}
