//! A closer look at one move of a review: why it was a mistake, and what each pit was worth.

use super::line::deterministic_line;
use super::reason::LineComparison;
use super::{Assessment, PitValues, Reason, Review};
use crate::engine::{Engine, Watcher};
use crate::game::History;
use crate::rules::Pit;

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

/// The best play that the review knows: the moves up to the next mistake, and then the best pit in
/// its place.
fn best_play(moves: &[Assessment]) -> Vec<Pit> {
    let until_mistake = moves.split_inclusive(|mv| mv.is_mistake()).next().unwrap_or_default();
    until_mistake.iter().map(|mv| mv.best).collect()
}

/// The moves played after `mistake`, up to the same player's next mistake, which would share the
/// blame.
fn sequel(mistake: Assessment, later: &[Assessment]) -> Vec<Pit> {
    let blameless = later.iter().take_while(|mv| mv.side != mistake.side || !mv.is_mistake());
    blameless.map(|mv| mv.played).collect()
}
