//! A closer look at one move of a review: why it was a mistake, and what each pit was worth.

use super::line::steady;
use super::reason::Contrast;
use super::{Assessment, PitValues, Reason, Review};
use crate::engine::{Engine, Watcher};
use crate::game::History;
use crate::rules::Pit;

/// A move, and its reason if it was a mistake and the reason may be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explained {
    pub made: Assessment,
    pub reason: Option<Reason>,
}

impl Explained {
    /// How the line starts that shows what is meant, from the board before the move.
    pub fn pits_to_show(&self) -> Vec<Pit> {
        match self.reason.as_ref().and_then(Reason::line) {
            Some(line) => line.pits(),
            None => vec![self.made.best],
        }
    }
}

/// Explains move `index`. The same review always gives the same answer.
pub fn explain(
    engine: &Engine,
    history: &History,
    review: &Review,
    index: usize,
) -> Option<Explained> {
    let assessments = review.assessments(history);
    let (&made, later) = assessments.get(index..)?.split_first()?;
    if !made.is_mistake() {
        return Some(Explained { made, reason: None });
    }
    let start = history.first(index).onward();
    let line = |first: Pit, later: Vec<Pit>| start.followed_by(first).ok()?.then(later).ok();
    let worse = steady(engine, line(made.played, best_play(later))?);
    let sequel = line(made.played, sequel(made, later))?;
    let mut choices = Vec::new();
    for &best in &review.verdicts[index].pits {
        let better = steady(engine, line(best, Vec::new())?);
        let contrast = Contrast::new(better, worse.clone(), made.cost());
        choices.push((best, contrast.against_played(&sequel)));
    }
    // Of several best pits, the reader is told of one whose point can be seen.
    let (best, reason) = choices.into_iter().min_by_key(|(_, reason)| reason.gain().is_none())?;
    Some(Explained { made: Assessment { best, ..made }, reason: Some(reason) })
}

/// Explains move `index`, and values every pit that could have been sown instead.
pub fn examine(
    engine: &Engine,
    history: &History,
    review: &Review,
    index: usize,
    watcher: &mut Watcher<'_>,
) -> Option<(Explained, PitValues)> {
    let explained = explain(engine, history, review, index)?;
    let before = history.first(index);
    let verdict = &review.verdicts[index];
    let mut values = PitValues::agreeing_with(verdict, engine, before.state(), watcher);
    // Even if there was time to do better, the move keeps the figure that the summary gives it.
    values.set(explained.made.played, explained.made.after);
    Some((explained, values))
}

/// The best play that the review knows of: the moves up to the next mistake, and that one's best pit.
fn best_play(moves: &[Assessment]) -> Vec<Pit> {
    let until_mistake = moves.split_inclusive(|made| made.is_mistake()).next().unwrap_or_default();
    until_mistake.iter().map(|made| made.best).collect()
}

/// What was played after `mistake`, until its player made another, which would share the blame.
fn sequel(mistake: Assessment, later: &[Assessment]) -> Vec<Pit> {
    let blameless = later.iter().take_while(|made| made.side != mistake.side || !made.is_mistake());
    blameless.map(|made| made.played).collect()
}
