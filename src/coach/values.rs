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
        Self::with_known(verdict, state, None, |next| engine.timed_score(next, watcher))
    }

    /// Like [`Self::agreeing_with`], but one more pit's value may be `known`. The other pits are
    /// valued by the `score` of the position that each leads to.
    pub(super) fn with_known(
        verdict: &Verdict,
        state: &State,
        known: Option<(Pit, Score)>,
        mut score: impl FnMut(&State) -> Score,
    ) -> Self {
        let scale = Scale::of(state.rulebook().kind());
        let value = |(sowing, next): (Sowing, State)| match known {
            Some((pit, value)) if pit == sowing.pit => (pit, value),
            _ if verdict.pits.contains(&sowing.pit) => (sowing.pit, verdict.score),
            _ => {
                let found = for_sower(&sowing, score(&next));
                (sowing.pit, cap_below_best(verdict.score, found, scale))
            }
        };
        Self(state.sowings().map(value).collect())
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

    /// How much less `pit` is worth than the best.
    pub fn loss(&self, pit: Pit) -> Option<u8> {
        let (_, best) = self.best()?;
        Some(best.value().abs_diff(self.of(pit)?.value()))
    }
}

/// What `sowing` is worth to its player, given the score of the position that it leads to.
pub fn for_sower(sowing: &Sowing, next: Score) -> Score {
    if sowing.then == Then::Pass { -next } else { next }
}

/// Caps the score `found` for a pit that the verdict did not name, to keep it below `best`.
pub fn cap_below_best(best: Score, found: Score, scale: Scale) -> Score {
    let ceiling = scale.ceiling_below(best);
    match (best, found) {
        (Score::Proved(value), _) if scale.is_lowest(value) => best,
        (Score::Proved(_), Score::Proved(_)) => found,
        _ if found.value() <= ceiling => found,
        _ => Score::Estimated(ceiling),
    }
}
