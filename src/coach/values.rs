//! What each pit of a position is worth.

use super::line::timed_verdict;
use crate::engine::{Engine, Score, Verdict, Watcher};
use crate::rules::{Pit, Position, Rules, Sowing, Then};

/// Final margins go in twos, so a pit that is not among the best is worse by at least this.
pub const LEAST_COST: u8 = 2;

/// The mover's final margin after each pit that has stones, A first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitValues(pub Vec<(Pit, Score)>);

impl PitValues {
    /// Whatever is not proved before `watcher` calls time is estimated.
    pub fn at(
        engine: &Engine,
        position: Position,
        rules: Rules,
        watcher: &mut Watcher<'_>,
    ) -> Self {
        let verdict = timed_verdict(engine, position, rules, watcher);
        Self::agreeing_with(&verdict, engine, position, rules, watcher)
    }

    /// The values of a position that has its `verdict`. They never contradict it.
    pub fn agreeing_with(
        verdict: &Verdict,
        engine: &Engine,
        position: Position,
        rules: Rules,
        watcher: &mut Watcher<'_>,
    ) -> Self {
        let ceiling = verdict.score.value().saturating_sub_unsigned(LEAST_COST);
        let mut values = Vec::new();
        for sowing in position.moves().filter_map(|pit| position.sow(pit, rules).ok()) {
            let score = if verdict.pits.contains(&sowing.pit) {
                verdict.score
            } else {
                match value(engine, &sowing, rules, watcher) {
                    Score::Proved(margin) if verdict.score.is_proved() => Score::Proved(margin),
                    other => Score::Estimated(other.value().min(ceiling)),
                }
            };
            values.push((sowing.pit, score));
        }
        Self(values)
    }

    pub fn of(&self, pit: Pit) -> Option<Score> {
        self.0.iter().find(|&&(valued, _)| valued == pit).map(|&(_, score)| score)
    }

    /// The pit with the highest value. Of equal ones, it is the nearest to A.
    pub fn best(&self) -> Option<(Pit, Score)> {
        self.best_below(i8::MAX)
    }

    /// The same, among the pits that are worth less than `margin`.
    pub fn best_below(&self, margin: i8) -> Option<(Pit, Score)> {
        let lower = self.0.iter().copied().filter(|(_, score)| score.value() < margin);
        lower.rev().max_by_key(|(_, score)| score.value())
    }

    pub fn are_proved(&self) -> bool {
        self.0.iter().all(|(_, score)| score.is_proved())
    }

    pub(super) fn set(&mut self, pit: Pit, score: Score) {
        if let Some((_, value)) = self.0.iter_mut().find(|(valued, _)| *valued == pit) {
            *value = score;
        }
    }
}

/// What `sowing` is worth to its player: proved if there is time, and otherwise estimated.
fn value(engine: &Engine, sowing: &Sowing, rules: Rules, watcher: &mut Watcher<'_>) -> Score {
    if let Ok(value) = engine.value_after(sowing, rules, watcher) {
        return Score::Proved(value);
    }
    let score = timed_verdict(engine, sowing.next(), rules, &mut |_| false).score;
    if sowing.then == Then::Pass { -score } else { score }
}
