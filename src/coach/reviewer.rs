//! Works a review out one position at a time, so that it can be put aside for a live move.

use super::Review;
use crate::engine::{Engine, Score, Stopped, Verdict};
use crate::game::History;
use crate::rules::{Position, Rules};

/// For all of a game's proofs. It is about five seconds on a server core.
const NODES: u64 = 20_000_000;

/// Goes from the end backwards: late positions are cheap, and their proofs speed up earlier ones.
pub struct Reviewer {
    rules: Rules,
    unjudged: Vec<Position>,
    latest_first: Vec<Verdict>,
    /// 0 once a proof has failed. Everything before that position is an estimate.
    nodes_left: u64,
}

impl Reviewer {
    pub fn new(history: &History) -> Self {
        let unjudged = history.boards().map(|board| board.position).collect();
        Self { rules: history.setup().rules, unjudged, latest_first: Vec::new(), nodes_left: NODES }
    }

    #[cfg(test)]
    pub fn within(self, nodes: u64) -> Self {
        Self { nodes_left: nodes, ..self }
    }

    pub fn percent_done(&self) -> usize {
        100 * self.latest_first.len() / (self.latest_first.len() + self.unjudged.len())
    }

    /// Judges one more position, unless `may_go_on` says to stop first.
    pub fn step(&mut self, engine: &Engine, may_go_on: &dyn Fn() -> bool) {
        let Some(&position) = self.unjudged.last() else { return };
        if let Ok(verdict) = self.judge(engine, position, may_go_on) {
            self.unjudged.pop();
            self.latest_first.push(verdict);
        }
    }

    /// `None` while there are positions to judge.
    pub fn review(&self) -> Option<Review> {
        self.unjudged
            .is_empty()
            .then(|| Review { verdicts: self.latest_first.iter().rev().cloned().collect() })
    }

    fn judge(
        &mut self,
        engine: &Engine,
        position: Position,
        may_go_on: &dyn Fn() -> bool,
    ) -> Result<Verdict, Stopped> {
        if self.nodes_left > 0 {
            let mut spent = 0;
            let proof = engine.prove(position, self.rules, &mut |nodes| {
                spent = nodes;
                nodes < self.nodes_left && may_go_on()
            });
            // Work that was interrupted counts too, or a busy bot would never finish a review.
            self.nodes_left = self.nodes_left.saturating_sub(spent);
            if proof.is_ok() || self.nodes_left > 0 {
                return proof;
            }
        }
        let verdict = engine.judge(position, self.rules, &mut |_| false);
        Ok(Verdict { score: Score::Estimated(verdict.score.value()), ..verdict })
    }
}
