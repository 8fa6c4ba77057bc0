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

    /// The first of the best.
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

/// Move `index` with the values of its alternatives, which agree with what is said of it.
pub fn examine(
    engine: &Engine,
    history: &History,
    review: &Review,
    index: usize,
    watcher: &mut Watcher<'_>,
) -> Option<(Explained, PitValues)> {
    let mut made = *review.assessments(history).get(index)?;
    let rules = history.setup().rules;
    let reviewed = |pit| match made.before {
        _ if review.verdicts[index].pits.contains(&pit) => Some(made.before),
        _ if pit != made.played => None,
        Score::Proved(_) => Some(Score::Proved(made.after())),
        Score::Estimated(_) => Some(Score::Estimated(made.after())),
    };
    let mut values = PitValues::with(history.moves()[index].before, rules, |sowing| {
        let known = reviewed(sowing.pit).filter(|score| score.is_proved());
        known.unwrap_or_else(|| value(engine, sowing, rules, watcher))
    });
    if !values.are_proved() {
        for (pit, score) in values.0.iter_mut().filter(|(_, score)| !score.is_proved()) {
            // The review found it worse than the best, and margins go in twos.
            *score = reviewed(*pit)
                .unwrap_or(Score::Estimated(score.value().min(made.before.value() - 2)));
        }
    } else if !made.before.is_proved() {
        // There was time now for what the review could only estimate.
        let (best, before) = values.best()?;
        let cost = before.value().abs_diff(values.of(made.played)?.value());
        made = Assessment { best: if cost > 0 { best } else { made.played }, before, cost, ..made };
    }
    Some((explain(engine, history, made, watcher), values))
}

pub fn explain(
    engine: &Engine,
    history: &History,
    made: Assessment,
    watcher: &mut Watcher<'_>,
) -> Explained {
    let board = history.moves()[made.index].before;
    let rules = history.setup().rules;
    let mut reason = || {
        let better = best_line(engine, board, rules, made.best, watcher).ok()?;
        let worse = best_line(engine, board, rules, made.played, watcher).ok()?;
        Some(Reason::between(&better, &worse).unwrap_or_else(|| Reason::gradual(better)))
    };
    Explained { made, reason: if made.cost > 0 { reason() } else { None } }
}

fn value(engine: &Engine, sowing: &Sowing, rules: Rules, watcher: &mut Watcher<'_>) -> Score {
    engine.value_after(sowing, rules, watcher).map(Score::Proved).unwrap_or_else(|_| {
        let guess = estimate(sowing.next(), rules, ESTIMATE_NODES).score;
        if sowing.then == Then::Pass { -guess } else { guess }
    })
}
