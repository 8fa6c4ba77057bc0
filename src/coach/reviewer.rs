//! Works a review out.

use super::Review;
use crate::engine::{Engine, Verdict};
use crate::game::History;
use crate::rules::{Position, Rules};

/// The nodes that all of a game's proofs share. They take about five seconds on a server core.
const NODES: u64 = 20_000_000;

/// Goes from the end backwards: late positions are cheap, and their proofs speed up earlier ones.
pub struct Reviewer {
    rules: Rules,
    positions: Vec<Position>,
    /// Once they are spent, only the positions that the book has are still proved.
    nodes_left: u64,
}

impl Reviewer {
    pub fn new(history: &History) -> Self {
        let positions = history.boards().map(|board| board.position).collect();
        Self { rules: history.setup().rules, positions, nodes_left: NODES }
    }

    #[cfg(test)]
    pub fn within(self, nodes: u64) -> Self {
        Self { nodes_left: nodes, ..self }
    }

    /// `on_progress` is called with the percentage of positions that have been judged.
    pub fn finish(mut self, engine: &Engine, mut on_progress: impl FnMut(usize)) -> Review {
        let count = self.positions.len();
        let mut verdicts = Vec::new();
        while let Some(position) = self.positions.pop() {
            on_progress(100 * verdicts.len() / count);
            verdicts.push(self.judge(engine, position));
        }
        verdicts.reverse();
        Review { verdicts }
    }

    fn judge(&mut self, engine: &Engine, position: Position) -> Verdict {
        let mut spent = 0;
        let proof = engine.prove(position, self.rules, &mut |nodes| {
            spent = nodes;
            nodes < self.nodes_left
        });
        self.nodes_left = self.nodes_left.saturating_sub(spent);
        proof.unwrap_or_else(|_| engine.judge(position, self.rules, &mut |_| false))
    }
}
