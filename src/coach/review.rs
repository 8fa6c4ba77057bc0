//! Reviews a finished game: what each of its moves cost, and why.

use std::cmp::Reverse;

use super::question::tolerance;
use super::reason::Alternatives;
use super::values::{cap_below_best, for_sower};
use super::{Clarity, Explanation, Mistake, PitValues, Question};
use crate::engine::{Engine, ReviewBudget, Scale, Score, Verdict, Watcher};
use crate::game::{Board, History, Move};
use crate::rules::{GameKind, Pit, Side, State};

/// The node limit for the verdicts of a whole game: one to two seconds on a server's core.
pub const REVIEW_NODES: u64 = 10_000_000;
/// A review values every pit before this many of each side's mistakes, the largest first.
const MAX_MISTAKES_EXAMINED: usize = 12;
const MAX_QUESTIONS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// A verdict on each position of the game, the last included.
    pub verdicts: Vec<Verdict>,
    /// Each side's largest mistakes, in the order of play.
    pub mistakes: Vec<Mistake>,
}

/// One move, judged from the side of the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// 0 for the game's first move.
    pub index: usize,
    pub side: Side,
    pub played: Pit,
    pub best: Pit,
    /// Whether more than one pit was legal.
    pub had_choice: bool,
    /// What the position was worth with best play, before the move and after it.
    pub before: Score,
    pub after: Score,
    pub game: GameKind,
}

/// A move, with the value of each pit and, for a mistake, a reason if any passes the tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplainedMove {
    pub assessment: Assessment,
    pub values: PitValues,
    pub explanation: Option<Explanation>,
}

impl Assessment {
    /// Judges each move of a game, given the verdicts of its review.
    pub fn all(history: &History, verdicts: &[Verdict]) -> Vec<Self> {
        let moves = history.moves().iter().zip(verdicts.windows(2)).enumerate();
        moves.map(|(index, (mv, around))| assess(index, mv, &around[0], &around[1])).collect()
    }

    /// How much the move gave away.
    pub fn cost(self) -> u8 {
        self.before.value().abs_diff(self.after.value())
    }

    pub fn scale(self) -> Scale {
        Scale::of(self.game)
    }

    pub fn is_mistake(self) -> bool {
        self.cost() >= self.scale().min_mistake_cost()
    }

    /// Whether the move's cost is proved.
    pub fn is_proved(self) -> bool {
        self.before.is_proved() && self.after.is_proved()
    }

    /// Whether the move gave away a win or a draw.
    pub fn changes_result(self) -> bool {
        self.before.value().signum() != self.after.value().signum()
    }
}

impl Review {
    pub fn assessments(&self, history: &History) -> Vec<Assessment> {
        Assessment::all(history, &self.verdicts)
    }

    /// The examined mistakes of one side or, with `None`, of both.
    pub fn mistakes_by(
        &self,
        history: &History,
        by: Option<Side>,
    ) -> impl Iterator<Item = &Mistake> {
        let is_wanted = move |mv: &Move| by.is_none_or(|side| side == mv.side());
        self.mistakes
            .iter()
            .filter(move |mistake| history.moves().get(mistake.index).is_some_and(is_wanted))
    }

    /// The indexes of the mistakes that are worth a look, the clearest and largest first.
    ///
    /// Only the best kind that the game has is asked. A cause matters most, then whether it is
    /// visible, and then the mistake's size.
    pub fn questions(&self, history: &History, by: Option<Side>) -> Vec<usize> {
        let assessments = self.assessments(history);
        let cost = |mistake: &Mistake| assessments[mistake.index].cost();
        let is_large =
            |mistake: &Mistake| cost(mistake) >= 2 * tolerance(Scale::of(history.kind()));
        let tier = |mistake: &&Mistake| {
            (mistake.cause.is_some(), mistake.clarity > Clarity::Hidden, is_large(mistake))
        };

        let mut mistakes = Vec::from_iter(self.mistakes_by(history, by));
        mistakes.retain(|mistake| mistake.cause.is_some() || is_large(mistake));
        let best_tier = mistakes.iter().map(tier).max();
        mistakes.retain(|mistake| Some(tier(mistake)) == best_tier);
        mistakes.sort_by_key(|mistake| Reverse((mistake.clarity, cost(mistake))));
        mistakes.into_iter().take(MAX_QUESTIONS).map(|mistake| mistake.index).collect()
    }

    /// The question about move `index`, or `None` unless that is an examined mistake.
    pub fn question(&self, history: &History, index: usize) -> Option<Question> {
        Some(Question {
            values: self.mistake(index)?.values.clone(),
            mistake: *self.assessments(history).get(index)?,
            start: history.prefix(index).branch(),
        })
    }

    /// The value to `side` of each position in the game.
    pub fn scores_for(&self, history: &History, side: Side) -> Vec<Score> {
        let for_side = |(board, verdict): (Board, &Verdict)| {
            if board.mover == side { verdict.score } else { -verdict.score }
        };
        history.boards().zip(&self.verdicts).map(for_side).collect()
    }

    fn mistake(&self, index: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.index == index)
    }
}

fn assess(index: usize, mv: &Move, before: &Verdict, next: &Verdict) -> Assessment {
    let played = mv.sowing.pit;
    let game = mv.before.kind();
    let kept = for_sower(&mv.sowing, next.score);
    let after = match before.score {
        // A best pit costs nothing, even if the estimates before and after it differ.
        _ if before.pits.contains(&played) => before.score,
        // An estimate may have overlooked a pit that is as good.
        Score::Estimated(value) if kept.value() >= value => before.score,
        Score::Estimated(_) => kept,
        Score::Proved(_) => cap_below_best(before.score, kept, Scale::of(game)),
    };
    let side = mv.side();
    let had_choice = mv.before.moves().count() > 1;
    let assessment = Assessment {
        index,
        side,
        played,
        best: played,
        had_choice,
        before: before.score,
        after,
        game,
    };
    match before.pits.first() {
        Some(&best) if assessment.is_mistake() => Assessment { best, ..assessment },
        _ => assessment,
    }
}

/// Reviews a game, and reports the percentage done to `on_progress`. The verdicts get this many
/// `nodes`, and the mistakes a quarter as many.
///
/// It works backwards, because late positions are cheap to prove and their proofs speed up earlier ones.
pub fn review(
    engine: &Engine,
    history: &History,
    nodes: u64,
    mut on_progress: impl FnMut(usize),
) -> Review {
    let positions = history.moves().len() + 1;
    let mut left = ReviewBudget { nodes, positions };
    let mut verdicts = Vec::new();
    for moves in (0..positions).rev() {
        on_progress(100 * verdicts.len() / positions);
        verdicts.push(engine.review_verdict(&history.state_after(moves), &mut left));
    }
    verdicts.reverse();
    let mistakes = examine_mistakes(engine, history, &verdicts, nodes / 4);
    Review { verdicts, mistakes }
}

fn examine_mistakes(
    engine: &Engine,
    history: &History,
    verdicts: &[Verdict],
    nodes: u64,
) -> Vec<Mistake> {
    let largest = largest_mistakes(&Assessment::all(history, verdicts));
    let mut left = ReviewBudget { nodes, positions: largest.len() * Pit::ALL.len() };
    let mut mistakes = Vec::new();
    for mv in largest.into_iter().rev() {
        let start = history.prefix(mv.index).branch();
        let score = |next: &State| engine.review_score(next, &mut left);
        let values = values_before(mv, &verdicts[mv.index], start.state(), score);
        let explanation = Alternatives::new(engine, &start, &values).against(mv.played);
        let clarity = explanation.as_ref().map_or(Clarity::Hidden, |found| found.clarity);
        let cause = explanation.map(|found| found.reason.cause);
        mistakes.push(Mistake { index: mv.index, values, cause, clarity });
    }
    mistakes.reverse();
    mistakes
}

/// Each side's largest mistakes, in the order of play.
fn largest_mistakes(assessments: &[Assessment]) -> Vec<Assessment> {
    let mut by_cost = assessments.to_vec();
    by_cost.retain(|mv| mv.is_mistake());
    by_cost.sort_by_key(|mv| Reverse(mv.cost()));
    let of_side =
        |side| by_cost.iter().filter(move |mv| mv.side == side).take(MAX_MISTAKES_EXAMINED);
    let mut largest = Vec::from_iter(Side::BOTH.into_iter().flat_map(of_side).copied());
    largest.sort_by_key(|mv| mv.index);
    largest
}

/// Values each pit before `mv`. The played pit keeps its assessment's value, so that all pages agree.
fn values_before(
    mv: Assessment,
    verdict: &Verdict,
    state: &State,
    score: impl FnMut(&State) -> Score,
) -> PitValues {
    PitValues::with_known(verdict, state, Some((mv.played, mv.after)), score)
}

/// Values each pit before move `index`, and explains the move if it is a mistake.
pub fn explain(
    engine: &Engine,
    history: &History,
    review: &Review,
    index: usize,
    watcher: &mut Watcher<'_>,
) -> Option<ExplainedMove> {
    let mv = *review.assessments(history).get(index)?;
    let start = history.prefix(index).branch();
    let values = match review.mistake(index) {
        Some(mistake) => mistake.values.clone(),
        None => {
            let score = |next: &State| engine.timed_score(next, watcher);
            values_before(mv, &review.verdicts[index], start.state(), score)
        }
    };
    let mut explanation = None;
    if mv.is_mistake() {
        explanation = Alternatives::new(engine, &start, &values).against(mv.played);
    }
    let best = explanation.as_ref().map_or(mv.best, |found| found.reason.better_pit());
    Some(ExplainedMove { assessment: Assessment { best, ..mv }, values, explanation })
}
