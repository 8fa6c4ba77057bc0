//! How a game goes on from a pit, if both sides then play their best.

use crate::engine::{Engine, Watcher, estimate};
use crate::game::{Board, History};
use crate::rules::{IllegalMove, Pit, Position, Rules, Then};

/// Nobody follows a longer line.
const LONGEST: usize = 24;
/// The nodes that all of a line's proofs share. They take about a sixth of a second.
const PROOF_NODES: u64 = 600_000;
const ESTIMATE_NODES: u64 = 20_000;

/// The line of best play that starts with the pit `first`.
///
/// Each later sowing is proved best if that is quick, and is otherwise an estimate.
pub fn best_line(
    engine: &Engine,
    board: Board,
    rules: Rules,
    first: Pit,
    watcher: &mut Watcher<'_>,
) -> Result<History, IllegalMove> {
    let mut line = History::from_board(board, rules);
    let mut nodes_left = PROOF_NODES;
    line.sow(first)?;
    while line.moves().len() < LONGEST {
        let position = line.board().position;
        let mut spent = 0;
        let proof = engine.prove(position, rules, &mut |nodes| {
            spent = nodes;
            nodes < nodes_left && watcher(nodes)
        });
        nodes_left = nodes_left.saturating_sub(spent);
        let verdict = proof.unwrap_or_else(|_| estimate(position, rules, ESTIMATE_NODES));
        let Some(pit) = most_appealing(position, rules, verdict.pits) else { break };
        line.sow(pit)?;
    }
    Ok(line)
}

/// Extends `line` with the best pits, until `go_on` returns false or the game ends.
pub fn play_best_while(engine: &Engine, line: &mut History, go_on: impl Fn(&History) -> bool) {
    while go_on(line) {
        let verdict = engine.judge(line.board().position, line.setup().rules, &mut |_| true);
        let Some(&pit) = verdict.pits.first() else { return };
        if line.sow(pit).is_err() {
            return;
        }
    }
}

/// The pit that a person would look at first: an extra turn, or else whatever banks the most.
pub fn most_appealing(
    position: Position,
    rules: Rules,
    pits: impl IntoIterator<Item = Pit>,
) -> Option<Pit> {
    pits.into_iter().max_by_key(|&pit| {
        let step = position.step(pit, rules);
        (step.then == Then::Again, step.board.mover().store())
    })
}
