//! Asking a player to find better moves than those that they played.

use super::gate;
use super::review::ReviewedGame;
use crate::app::Result;
use crate::app::search_pool::SearchPermit;
use crate::chat::UserId;
use crate::coach::{Question, Setback, Solution};
use crate::game::{Game, GameRefusal};
use crate::rules::Pit;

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
}

pub async fn of_game(
    permit: SearchPermit<'_>,
    reviewed: ReviewedGame,
    reader: UserId,
    index: usize,
    step: QuestionStep,
) -> Result<QuestionPage> {
    let (question, feedback) = answer(permit, &reviewed, index, step).await?;
    let series = QuestionSeries::Game(reviewed.questions(reader));
    Ok(QuestionPage { game: reviewed.game, question, feedback, series })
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
            solution.reason = gate.filter(solution.reason.take());
        }
        QuestionFeedback::Wrong(setback) => {
            gate::refuse_if(gate.hides_line(&setback.line))?;
            setback.reason = gate.filter(setback.reason.take());
        }
    }
    Ok((question, feedback))
}
