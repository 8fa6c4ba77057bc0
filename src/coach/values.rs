//! What each pit of a position is worth.

use crate::engine::{Engine, Scale, Score, Verdict, Watcher};
use crate::rules::{Pit, Sowing, State, Then};

/// What each legal pit is worth to the mover, A first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitValues(pub Vec<(Pit, Score)>);

impl PitValues {
    /// Values each pit. Values that are not proved before `watcher` stops the search are estimated.
    pub fn at(engine: &Engine, state: &State, watcher: &mut Watcher<'_>) -> Self {
        let verdict = engine.timed_verdict(state, watcher);
        Self::agreeing_with(&verdict, engine, state, watcher)
    }

    /// Values each pit, without contradicting the position's `verdict`.
    pub fn agreeing_with(
        verdict: &Verdict,
        engine: &Engine,
        state: &State,
        watcher: &mut Watcher<'_>,
    ) -> Self {
        let scale = Scale::of(state.rulebook().kind());
        let mut values = Vec::new();
        for (sowing, next) in state.sowings() {
            let score = if verdict.pits.contains(&sowing.pit) {
                verdict.score
            } else {
                let found = for_sower(&sowing, engine.timed_score(&next, watcher));
                cap_below_best(verdict.score, found, scale)
            };
            values.push((sowing.pit, score));
        }
        Self(values)
    }

    pub fn of(&self, pit: Pit) -> Option<Score> {
        self.0.iter().find(|&&(valued, _)| valued == pit).map(|&(_, score)| score)
    }

    /// The pit with the highest value. Ties go to the pit nearest to A.
    pub fn best(&self) -> Option<(Pit, Score)> {
        self.best_below(i8::MAX)
    }

    /// The best of the pits that are worth less than `margin`.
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

/// What `sowing` is worth to its player, given the score of the position that it leads to.
pub fn for_sower(sowing: &Sowing, next: Score) -> Score {
    if sowing.then == Then::Pass { -next } else { next }
}

/// Caps the score `found` for a pit that the verdict did not name, to keep it below `best`.
pub fn cap_below_best(best: Score, found: Score, scale: Scale) -> Score {
    let ceiling = scale.ceiling_below(best.value());
    match (best, found) {
        (Score::Proved(value), _) if scale.is_lowest(value) => best,
        (Score::Proved(_), Score::Proved(_)) => found,
        _ if found.value() <= ceiling => found,
        _ => Score::Estimated(ceiling),
    }
}
