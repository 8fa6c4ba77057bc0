//! Oware's engine: the heuristic search. Oware is too large to solve here, so its
//! values are chances of winning until the search sees the end of the game.

mod forced;
mod levels;
mod master;
#[cfg(test)]
mod tests;
mod tree;

use self::tree::OwareTree;
use crate::engine::heuristic::{self, Evaluator, ScoredMove, SearchTable, Value, WIN};
use crate::engine::{Scale, Score, Verdict, Watcher};
use crate::rules::oware::OwareState;
pub use forced::{defence, winning_pits};
pub use levels::{level_move, rung_move};
pub use master::{Master, Progress};

/// A search always gets this many nodes, about a millisecond, even when its time is up.
const MIN_NODES: u64 = 10_000;

/// The verdict of a search of about this many `nodes`, or fewer if `watcher` stops it. The score is
/// on [`Scale::Chance`], and one pit is named.
pub fn verdict(state: &OwareState, nodes: u64, watcher: &mut Watcher<'_>) -> Verdict {
    let go_on = &mut |spent| spent < nodes && (spent < MIN_NODES || watcher(spent));
    let Some(found) = Master::with(OwareTree.evaluator(), nodes).search(state, go_on) else {
        let score = Score::Proved(state.position.lead().signum() * Scale::SURE);
        return Verdict { score, pits: Vec::new() };
    };
    let mut search_with_draws_as = |draw: Value| {
        let evaluator = Evaluator { draw, ..OwareTree.evaluator() };
        let table = &mut SearchTable::for_nodes(nodes);
        heuristic::best(state.position, &state.earlier, evaluator, table, go_on)
    };
    // A draw is proved if the mover wins when draws count as wins, and loses when they do not.
    if found.best.value == 0
        && let Some(ScoredMove { pit, value: WIN }) = search_with_draws_as(WIN)
        && search_with_draws_as(-WIN).is_some_and(|best| best.value == -WIN)
    {
        return Verdict { score: Score::Proved(0), pits: vec![pit] };
    }
    Verdict { score: found.score(), pits: vec![found.pit()] }
}

/// Trains the network, and returns its weights' file.
#[cfg(feature = "bench")]
pub fn train(rounds: u16, on_round: impl FnMut(u16, f32)) -> Vec<u8> {
    heuristic::training::train(OwareTree, rounds, on_round)
}
