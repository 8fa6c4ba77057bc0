//! Works a review out.

use super::Review;
use crate::engine::{Allowance, Engine};
use crate::game::History;

/// The nodes that all of a game's searches share. They take about five seconds on a server core.
const NODE_BUDGET: u64 = 20_000_000;

/// Goes from the end backwards: late positions are cheap, and their proofs speed up earlier ones.
pub struct Reviewer {
    history: History,
    nodes: u64,
}

impl Reviewer {
    pub fn new(history: &History) -> Self {
        Self { history: history.clone(), nodes: NODE_BUDGET }
    }

    #[cfg(test)]
    pub fn within(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// `on_progress` is called with the percentage of positions that have been judged.
    pub fn finish(self, engine: &Engine, mut on_progress: impl FnMut(usize)) -> Review {
        let positions = self.history.moves().len() + 1;
        let mut left = Allowance { nodes: self.nodes, positions };
        let mut verdicts = Vec::new();
        for moves in (0..positions).rev() {
            on_progress(100 * verdicts.len() / positions);
            verdicts.push(engine.review_verdict(&self.history.state_after(moves), &mut left));
        }
        verdicts.reverse();
        Review { verdicts }
    }
}
