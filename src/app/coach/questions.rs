//! Asking a player to find better moves than those that they played, and asking again on later days.

use super::gate;
use super::review::ReviewedGame;
use crate::app::change::{Change, retry_on_conflict};
use crate::app::search_pool::SearchPermit;
use crate::app::{Context, Result};
use crate::chat::UserId;
use crate::coach::{Day, Question, SavedMistake, Setback, Solution};
use crate::game::{Game, GameId, GameRefusal};
use crate::rules::Pit;
use crate::store::saved_mistakes;

/// What the reader asks of a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionStep {
    Ask,
    Try(Pit),
    GiveUp,
}

pub struct QuestionPage {
    pub game: Game,
    pub question: Question,
    pub feedback: QuestionFeedback,
    pub series: QuestionSeries,
}

pub enum QuestionFeedback {
    Asking,
    Right(Solution),
    Wrong(Setback),
    GivenUp(Solution),
}

/// The questions that this one is among.
pub enum QuestionSeries {
    /// One game's questions, as the indexes of their moves.
    Game(Vec<usize>),
    /// The reader's saved mistakes, of which this many are still due.
    Saved { due: u32 },
}

pub async fn of_game(
    context: &Context,
    permit: SearchPermit<'_>,
    reviewed: ReviewedGame,
    reader: UserId,
    index: u16,
    step: QuestionStep,
) -> Result<QuestionPage> {
    let (question, feedback) = answer(permit, &reviewed, index.into(), step).await?;
    reschedule(context, reader, reviewed.game.id, index, &feedback).await?;
    let series = QuestionSeries::Game(reviewed.questions(reader));
    Ok(QuestionPage { game: reviewed.game, question, feedback, series })
}

/// Like [`of_game`], as one of the reader's saved mistakes.
pub async fn saved(
    context: &Context,
    permit: SearchPermit<'_>,
    reviewed: ReviewedGame,
    reader: UserId,
    index: u16,
    step: QuestionStep,
) -> Result<QuestionPage> {
    let page = of_game(context, permit, reviewed, reader, index, step).await?;
    let series = QuestionSeries::Saved { due: count_due(context, reader).await? };
    Ok(QuestionPage { series, ..page })
}

pub async fn count_due(context: &Context, user: UserId) -> Result<u32> {
    Ok(saved_mistakes::count_due(&context.store, user, Day::of(context.now())).await?)
}

/// Counts an answer towards the mistake's schedule, if the user has that mistake saved.
async fn reschedule(
    context: &Context,
    user: UserId,
    game: GameId,
    index: u16,
    feedback: &QuestionFeedback,
) -> Result<()> {
    let is_right = match feedback {
        QuestionFeedback::Asking => return Ok(()),
        QuestionFeedback::Right(_) => true,
        QuestionFeedback::Wrong(_) | QuestionFeedback::GivenUp(_) => false,
    };
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        let all = saved_mistakes::all(&context.store, user).await?;
        let Some(saved) = all.into_iter().find(|saved| (saved.game, saved.index) == (game, index))
        else {
            return Ok(());
        };
        let repetition = saved.repetition.after_answer(is_right, Day::of(change.now));
        saved_mistakes::save(&mut change.writes, user, SavedMistake { repetition, ..saved });
        change.commit().await
    })
    .await
}

async fn answer(
    permit: SearchPermit<'_>,
    reviewed: &ReviewedGame,
    index: usize,
    step: QuestionStep,
) -> Result<(Question, QuestionFeedback)> {
    gate::refuse_if(reviewed.hides_move(index))?;
    let ReviewedGame { game, review, gate } = reviewed;
    let question = review.question(&game.play.history, index).ok_or(GameRefusal::NotNow)?;
    let asked = question.clone();
    let feedback = permit.live(move |engine, _| match step {
        QuestionStep::Ask => Some(QuestionFeedback::Asking),
        QuestionStep::GiveUp => Some(QuestionFeedback::GivenUp(asked.solution(engine, None))),
        QuestionStep::Try(pit) if asked.accepts(pit) => {
            Some(QuestionFeedback::Right(asked.solution(engine, Some(pit))))
        }
        QuestionStep::Try(pit) => asked.setback(engine, pit).map(QuestionFeedback::Wrong),
    });
    let mut feedback = feedback.await?.ok_or(GameRefusal::NotNow)?;
    match &mut feedback {
        QuestionFeedback::Asking => {}
        QuestionFeedback::Right(solution) | QuestionFeedback::GivenUp(solution) => {
            solution.explanation.take_if(|found| gate.hides_reason(&found.reason));
        }
        QuestionFeedback::Wrong(setback) => {
            gate::refuse_if(gate.hides_line(&setback.line))?;
            setback.reason.take_if(|reason| gate.hides_reason(reason));
        }
    }
    Ok((question, feedback))
}
