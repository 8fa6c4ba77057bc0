//! Oware's engine: alpha-beta with a small neural network. Oware is too large to solve here, so its
//! values are chances of winning until the search sees the end of the game.

mod forced;
mod levels;
#[cfg(test)]
mod tests;

use crate::engine::heuristic::search::{self, Evaluator};
use crate::engine::heuristic::table::{ScoredMove, SearchTable};
#[cfg(feature = "bench")]
pub use crate::engine::heuristic::training::train;
use crate::engine::heuristic::value::{Value, WIN, chance, is_proved};
use crate::engine::{Scale, Score, Verdict, Watcher};
use crate::rules::oware::OwareState;
pub use forced::{defence, winning_pits};
pub use levels::{Master, level_move, rung_move};

/// A search always gets this many nodes, about a millisecond, even when its time is up.
const MIN_NODES: u64 = 10_000;

/// The verdict of a search of about this many `nodes`, or fewer if `watcher` stops it. The score is
/// on [`Scale::Chance`], and one pit is named.
pub fn verdict(state: &OwareState, nodes: u64, watcher: &mut Watcher<'_>) -> Verdict {
    let mut search = |draw: Value| {
        let evaluator = Evaluator { draw, ..Evaluator::trained() };
        let go_on = &mut |spent| spent < nodes && (spent < MIN_NODES || watcher(spent));
        search::best(state, evaluator, &mut SearchTable::for_nodes(nodes), go_on)
    };
    let Some(ScoredMove { pit, value }) = search(0) else {
        let score = Score::Proved(state.position.lead().signum() * Scale::SURE);
        return Verdict { score, pits: Vec::new() };
    };
    // A draw is proved if the mover wins when draws count as wins, and loses when they do not.
    if value == 0
        && let Some(ScoredMove { pit, value: WIN }) = search(WIN)
        && search(-WIN).is_some_and(|best| best.value == -WIN)
    {
        return Verdict { score: Score::Proved(0), pits: vec![pit] };
    }
    Verdict { score: score(value), pits: vec![pit] }
}

fn score(value: Value) -> Score {
    let above_even = (100.0 * chance(value)).round() as i8 - Scale::SURE;
    if is_proved(value) {
        return Score::Proved(above_even);
    }
    Score::Estimated(above_even.clamp(1 - Scale::SURE, Scale::SURE - 1))
}
