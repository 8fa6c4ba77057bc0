//! How well one side played a game: its accuracy, its kinds of mistake, and what deserves praise.

use std::cmp::Reverse;

use super::cause::{captured, sown_into_store};
use super::{Assessment, Cause, Lesson, Review};
use crate::engine::{Scale, Score};
use crate::game::{Game, GameId, History};
use crate::rules::{Rulebook, Side};
use strum::VariantArray;

/// A move of Kalah that costs this many stones scores nothing.
const BLUNDER_COST: f32 = 6.0;
/// A smaller capture or chain is too ordinary to praise.
const MIN_PRAISED_STONES: u8 = 3;

/// What a profile keeps of one reviewed game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    pub game: GameId,
    pub rulebook: Rulebook,
    pub accuracy: u8,
    /// The cause of each examined mistake that has one.
    pub causes: Vec<Cause>,
}

/// Something that a player did well. `index` is that of the move that captured, or else of the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// A faultless turn that captured.
    Capture { index: usize, stones: u8 },
    /// A faultless turn that sowed several stones into the store.
    Chain { index: usize, stones: u8 },
    /// A run of one or more choices with no mistake.
    Run { index: usize, moves: usize },
}

impl Performance {
    /// `None` if `side` never had a choice.
    pub fn of(game: &Game, review: &Review, side: Side) -> Option<Self> {
        let history = &game.play.history;
        let mistakes = review.mistakes_by(history, Some(side));
        Some(Self {
            game: game.id,
            rulebook: history.setup().rulebook,
            accuracy: accuracy(&review.assessments(history), side)?,
            causes: mistakes.filter_map(|mistake| mistake.cause).collect(),
        })
    }
}

/// The commonest cause of mistakes in `games`, with its lesson for the rules of the last game that
/// had it. A tie goes to the plainest cause.
pub fn commonest_mistake(games: &[Performance]) -> Option<(Cause, Lesson)> {
    let causes = || games.iter().flat_map(|game| &game.causes);
    let count = |cause: Cause| causes().filter(|&&other| other == cause).count();
    let cause = Cause::VARIANTS.iter().copied().min_by_key(|&cause| Reverse(count(cause)))?;
    let last = games.iter().rfind(|game| game.causes.contains(&cause))?;
    Some((cause, cause.lesson(last.rulebook)))
}

/// The mean score of the moves in which `side` had a choice, from 0 to 100. `None` if it had none.
pub fn accuracy(assessments: &[Assessment], side: Side) -> Option<u8> {
    let scores = Vec::from_iter(choices(assessments, side).map(score));
    let mean = scores.iter().sum::<f32>() / scores.len() as f32;
    (!scores.is_empty()).then(|| (100.0 * mean).round() as u8)
}

/// Scores a move from 1 for the best, down to 0 for a blunder.
fn score(mv: Assessment) -> f32 {
    let blunders = match mv.scale() {
        Scale::Margin => f32::from(mv.cost()) / BLUNDER_COST,
        // A blunder halves the odds of winning. Unlike chances, odds still move in a one-sided game.
        Scale::Chance => (odds(mv.before) / odds(mv.after)).log2(),
    };
    (1.0 - blunders).max(0.0)
}

/// The odds of winning, with half a point added to each side so that a proved result has some.
fn odds(score: Score) -> f32 {
    let even = f32::from(Scale::SURE) + 0.5;
    (even + f32::from(score.value())) / (even - f32::from(score.value()))
}

fn choices(assessments: &[Assessment], side: Side) -> impl Iterator<Item = Assessment> {
    assessments.iter().copied().filter(move |mv| mv.side == side && mv.had_choice)
}

impl Praise {
    /// The richest faultless turn of `side`, or else its longest run without a mistake.
    pub fn of(history: &History, assessments: &[Assessment], side: Side) -> Option<Self> {
        Self::richest_turn(history, assessments, side)
            .or_else(|| Self::longest_run(assessments, side))
    }

    fn richest_turn(history: &History, assessments: &[Assessment], side: Side) -> Option<Self> {
        let mut candidates = Vec::new();
        for (turn, judged) in history.turns().zip(assessments.chunk_by(|a, b| a.side == b.side)) {
            let was_chosen = choices(judged, side).next().is_some();
            if was_chosen && !judged.iter().any(|mv| mv.is_mistake()) {
                let first = judged[0].index;
                let last = first + judged.len() - 1;
                let captured = captured(turn);
                let sown = sown_into_store(turn);
                candidates.push((captured, Self::Capture { index: last, stones: captured }));
                candidates.push((sown, Self::Chain { index: first, stones: sown }));
            }
        }
        let (stones, praise) = candidates.into_iter().max_by_key(|&(stones, _)| stones)?;
        (stones >= MIN_PRAISED_STONES).then_some(praise)
    }

    fn longest_run(assessments: &[Assessment], side: Side) -> Option<Self> {
        let choices = Vec::from_iter(choices(assessments, side));
        let longest = choices.split(|mv| mv.is_mistake()).min_by_key(|run| Reverse(run.len()))?;
        Some(Self::Run { index: longest.first()?.index, moves: longest.len() })
    }
}
