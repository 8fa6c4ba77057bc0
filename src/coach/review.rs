//! Reviews a finished game: what each of its moves cost, and why.

use std::cmp::Reverse;

use super::line::deterministic_line;
use super::reason::LineComparison;
use super::values::{cap_below_best, for_sower};
use super::{PitValues, Reason};
use crate::engine::{Engine, ReviewBudget, Scale, Score, Verdict, Watcher};
use crate::game::{Board, History, Move};
use crate::rules::{GameKind, Pit, Side};

const MAX_TURNING_POINTS: usize = 3;

/// A verdict on each position of a game, the last included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub verdicts: Vec<Verdict>,
}

/// One move, judged from the side of the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// 0 for the game's first move.
    pub index: usize,
    pub side: Side,
    pub played: Pit,
    pub best: Pit,
    /// What the position was worth with best play, before the move and after it.
    pub before: Score,
    pub after: Score,
    pub game: GameKind,
}

impl Assessment {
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

    /// Whether the move gave away a win or a draw. Never in Oware, whose costs are chances.
    pub fn is_decisive(self) -> bool {
        self.scale() == Scale::Margin && self.before.value().signum() != self.after.value().signum()
    }
}

/// One side's play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SideSummary {
    pub moves: u32,
    pub best_moves: u32,
    /// The cost of the worst move.
    pub worst: u8,
    pub estimated_moves: u32,
}

impl Review {
    pub fn assessments(&self, history: &History) -> Vec<Assessment> {
        let moves = history.moves().iter().zip(self.verdicts.windows(2));
        moves
            .enumerate()
            .map(|(index, (mv, around))| assess(index, mv, &around[0], &around[1]))
            .collect()
    }

    pub fn summary(&self, history: &History, side: Side) -> SideSummary {
        let mut summary = SideSummary::default();
        for assessment in self.assessments(history).into_iter().filter(|mv| mv.side == side) {
            summary.moves += 1;
            if assessment.is_mistake() {
                summary.worst = summary.worst.max(assessment.cost());
            } else {
                summary.best_moves += 1;
            }
            summary.estimated_moves += u32::from(!assessment.is_proved());
        }
        summary
    }

    /// The mistakes of one side or, with `None`, of both, in the order of play.
    pub fn mistakes(
        &self,
        history: &History,
        by: Option<Side>,
    ) -> impl Iterator<Item = Assessment> {
        let is_wanted = move |mv: &Assessment| by.is_none_or(|side| side == mv.side);
        self.assessments(history).into_iter().filter(|mv| mv.is_mistake()).filter(is_wanted)
    }

    /// The mistakes that mattered most: the `reader`'s worst, then others in the order of play.
    pub fn turning_points(&self, history: &History, reader: Option<Side>) -> Vec<Assessment> {
        let mut mistakes = Vec::from_iter(self.mistakes(history, None));
        mistakes.sort_by_key(|mv| Reverse((mv.is_decisive(), mv.cost())));
        if let Some(own) = mistakes.iter().position(|mv| Some(mv.side) == reader) {
            mistakes[..=own].rotate_right(1);
        }
        mistakes.truncate(MAX_TURNING_POINTS);
        if let Some((_, others)) = mistakes.split_first_mut() {
            others.sort_by_key(|mv| mv.index);
        }
        mistakes
    }

    /// The value to `side` of each position in the game.
    pub fn scores_for(&self, history: &History, side: Side) -> Vec<Score> {
        let for_side = |(board, verdict): (Board, &Verdict)| {
            if board.mover == side { verdict.score } else { -verdict.score }
        };
        history.boards().zip(&self.verdicts).map(for_side).collect()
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
    let assessment =
        Assessment { index, side, played, best: played, before: before.score, after, game };
    match before.pits.first() {
        Some(&best) if assessment.is_mistake() => Assessment { best, ..assessment },
        _ => assessment,
    }
}

/// The node limit for all of a review's searches together: about five seconds on a server's core.
pub const REVIEW_NODES: u64 = 20_000_000;

/// Reviews a game within `nodes`, and reports the percentage done to `on_progress`. It works
/// backwards, because late positions are cheap to prove and their proofs speed up earlier ones.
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
    Review { verdicts }
}

/// A move, with the reason why it was a mistake, if it was one and the reason may be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplainedMove {
    pub assessment: Assessment,
    pub reason: Option<Reason>,
}

impl ExplainedMove {
    /// The first pits of the line that illustrates the reason, from the board before the move.
    pub fn pits_to_show(&self) -> Vec<Pit> {
        match self.reason.as_ref().and_then(Reason::line) {
            Some(line) => line.pits(),
            None => vec![self.assessment.best],
        }
    }
}

/// Explains move `index`. The same review always gives the same answer.
pub fn explain(
    engine: &Engine,
    history: &History,
    review: &Review,
    index: usize,
) -> Option<ExplainedMove> {
    let assessments = review.assessments(history);
    let (&mv, later) = assessments.get(index..)?.split_first()?;
    if !mv.is_mistake() {
        return Some(ExplainedMove { assessment: mv, reason: None });
    }
    let start = history.prefix(index).branch();
    let line = |first: Pit, later: Vec<Pit>| start.followed_by(first).ok()?.then(later).ok();
    let worse = deterministic_line(engine, line(mv.played, best_play(later))?);
    let sequel = line(mv.played, sequel(mv, later))?;
    let mut choices = Vec::new();
    for &best in &review.verdicts[index].pits {
        let better = deterministic_line(engine, line(best, Vec::new())?);
        let comparison = LineComparison::new(better, worse.clone(), mv.cost());
        choices.push((best, comparison.against_played(&sequel)));
    }
    // If several pits are best, prefer one whose reason names a concrete gain.
    let (best, reason) = choices.into_iter().min_by_key(|(_, reason)| reason.gain().is_none())?;
    Some(ExplainedMove { assessment: Assessment { best, ..mv }, reason: Some(reason) })
}

/// Explains move `index`, and values every pit that could have been sown instead.
pub fn examine(
    engine: &Engine,
    history: &History,
    review: &Review,
    index: usize,
    watcher: &mut Watcher<'_>,
) -> Option<(ExplainedMove, PitValues)> {
    let explained = explain(engine, history, review, index)?;
    let before = history.prefix(index);
    let verdict = &review.verdicts[index];
    let mut values = PitValues::agreeing_with(verdict, engine, before.state(), watcher);
    // Keep the review's value for the played move, so that this page agrees with the summary.
    values.set(explained.assessment.played, explained.assessment.after);
    Some((explained, values))
}

/// The best play that the review knows: the moves up to the next mistake, and then its best pit.
fn best_play(moves: &[Assessment]) -> Vec<Pit> {
    let until_mistake = moves.split_inclusive(|mv| mv.is_mistake()).next().unwrap_or_default();
    until_mistake.iter().map(|mv| mv.best).collect()
}

/// The moves after `mistake`, up to the same player's next mistake, which would share the blame.
fn sequel(mistake: Assessment, later: &[Assessment]) -> Vec<Pit> {
    let blameless = later.iter().take_while(|mv| mv.side != mistake.side || !mv.is_mistake());
    blameless.map(|mv| mv.played).collect()
}
