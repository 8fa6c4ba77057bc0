//! Works a review out.

use super::Review;
use crate::engine::{Allowance, Engine};
use crate::game::History;
use crate::rules::State;

/// The nodes that all of a game's searches share. They take about five seconds on a server core.
const NODES: u64 = 20_000_000;

/// Goes from the end backwards: late positions are cheap, and their proofs speed up earlier ones.
pub struct Reviewer {
    states: Vec<State>,
    nodes: u64,
}

impl Reviewer {
    pub fn new(history: &History) -> Self {
        Self { states: history.states(), nodes: NODES }
    }

    #[cfg(test)]
    pub fn within(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// `on_progress` is called with the percentage of positions that have been judged.
    pub fn finish(self, engine: &Engine, mut on_progress: impl FnMut(usize)) -> Review {
        let positions = self.states.len();
        let mut left = Allowance { nodes: self.nodes, positions };
        let mut verdicts = Vec::new();
        for state in self.states.iter().rev() {
            on_progress(100 * verdicts.len() / positions);
            verdicts.push(engine.review_verdict(state, &mut left));
        }
        verdicts.reverse();
        Review { verdicts }
    }
}
