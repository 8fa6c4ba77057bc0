//! A closer look at one position of a review: what each pit is worth, and why a move was a mistake.

use super::line::best_line;
use super::{Assessment, Reason, Review};
use crate::engine::{Engine, Score, Watcher, estimate};
use crate::game::{Board, History};
use crate::rules::{Pit, Rules, Sowing, Then};

const ESTIMATE_NODES: u64 = 100_000;

/// The mover's final margin after each pit that has stones, A first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitValues(pub Vec<(Pit, Score)>);

/// A move, and what it gave away if it was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explained {
    pub made: Assessment,
    pub reason: Option<Reason>,
}

impl PitValues {
    /// Whatever is not proved before `watcher` calls time is estimated.
    pub fn at(engine: &Engine, board: Board, rules: Rules, watcher: &mut Watcher<'_>) -> Self {
        Self::with(board, rules, |sowing| value(engine, sowing, rules, watcher))
    }

    pub fn of(&self, pit: Pit) -> Option<Score> {
        self.0.iter().find(|&&(valued, _)| valued == pit).map(|&(_, score)| score)
    }

    /// The pit with the highest value. Of equal ones, it is the nearest to A.
    pub fn best(&self) -> Option<(Pit, Score)> {
        self.0.iter().rev().copied().max_by_key(|(_, score)| score.value())
    }

    pub fn are_proved(&self) -> bool {
        self.0.iter().all(|(_, score)| score.is_proved())
    }

    fn with(board: Board, rules: Rules, mut value: impl FnMut(&Sowing) -> Score) -> Self {
        let sowings = board.position.moves().filter_map(|pit| board.position.sow(pit, rules).ok());
        Self(sowings.map(|sowing| (sowing.pit, value(&sowing))).collect())
    }
}

/// Explains move `index`, and values every pit that could have been sown instead.
///
/// The values never contradict the assessment that comes with them.
pub fn examine(
    engine: &Engine,
    history: &History,
    review: &Review,
    index: usize,
    watcher: &mut Watcher<'_>,
) -> Option<(Explained, PitValues)> {
    let mut made = *review.assessments(history).get(index)?;
    let rules = history.setup().rules;
    let best_pits = &review.verdicts[index].pits;
    let board = history.moves()[index].before;
    let mut values =
        PitValues::with(board, rules, |sowing| match reviewed_value(made, best_pits, sowing.pit) {
            Some(score) if score.is_proved() => score,
            _ => value(engine, sowing, rules, watcher),
        });
    if !values.are_proved() {
        // A pit that the review did not value is worse than the best, and margins go in twos.
        let ceiling = made.before.value() - 2;
        for (pit, score) in &mut values.0 {
            if !score.is_proved() {
                let capped = Score::Estimated(score.value().min(ceiling));
                *score = reviewed_value(made, best_pits, *pit).unwrap_or(capped);
            }
        }
    } else if !made.before.is_proved() {
        // There was time now for what the review could only estimate.
        let (best, before) = values.best()?;
        let after = values.of(made.played)?;
        let cost = before.value().abs_diff(after.value());
        let best = if cost > 0 { best } else { made.played };
        made = Assessment { best, before, cost, ..made };
    }
    let explained = explain(engine, history, made, watcher);
    Some((explained, values))
}

/// What the review says that `pit` is worth. It knows only the best pits and the one that was played.
fn reviewed_value(made: Assessment, best_pits: &[Pit], pit: Pit) -> Option<Score> {
    if best_pits.contains(&pit) {
        return Some(made.before);
    }
    if pit != made.played {
        return None;
    }
    match made.before {
        Score::Proved(_) => Some(Score::Proved(made.after())),
        Score::Estimated(_) => Some(Score::Estimated(made.after())),
    }
}

/// Finds the reason why a move was a mistake, if it was one.
pub fn explain(
    engine: &Engine,
    history: &History,
    made: Assessment,
    watcher: &mut Watcher<'_>,
) -> Explained {
    let reason =
        if made.cost > 0 { reason_for_mistake(engine, history, made, watcher) } else { None };
    Explained { made, reason }
}

fn reason_for_mistake(
    engine: &Engine,
    history: &History,
    made: Assessment,
    watcher: &mut Watcher<'_>,
) -> Option<Reason> {
    let board = history.moves()[made.index].before;
    let rules = history.setup().rules;
    let better = best_line(engine, board, rules, made.best, watcher).ok()?;
    let worse = best_line(engine, board, rules, made.played, watcher).ok()?;
    Some(Reason::between(&better, &worse).unwrap_or_else(|| Reason::gradual(better)))
}

/// What `sowing` is worth to its player: proved if there is time, and otherwise estimated.
fn value(engine: &Engine, sowing: &Sowing, rules: Rules, watcher: &mut Watcher<'_>) -> Score {
    if let Ok(value) = engine.value_after(sowing, rules, watcher) {
        return Score::Proved(value);
    }
    let guess = estimate(sowing.next(), rules, ESTIMATE_NODES).score;
    if sowing.then == Then::Pass { -guess } else { guess }
}
