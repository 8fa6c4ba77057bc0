//! The strongest search: the heuristic one, with the exhaustive one to find the quickest win.

use super::forced;
use super::tree::{OwareTree, score};
use crate::engine::heuristic::{Evaluator, ScoredMove, Search, SearchTable, WIN};
use crate::engine::{Score, Watcher};
use crate::rules::Pit;
use crate::rules::oware::OwareState;

/// The most nodes that are spent on shortening a win that is already proved.
const MAX_SHORTENING_NODES: u64 = 2_000_000;

/// The strongest player. Its table carries over from one move to the next.
pub struct Master {
    table: SearchTable,
    evaluator: Evaluator<'static, OwareTree>,
}

/// What a search has found so far.
pub struct Progress {
    /// How many sowings ahead it has looked.
    pub depth: u8,
    pub nodes: u64,
    pub(super) best: ScoredMove,
    /// The best pit, and the play that is expected after it.
    pub line: Vec<Pit>,
}

impl Master {
    pub fn new() -> Self {
        Self::with(OwareTree.evaluator(), u64::MAX)
    }

    /// A player whose table is large enough for searches of this many `nodes`.
    pub(super) fn with(evaluator: Evaluator<'static, OwareTree>, nodes: u64) -> Self {
        Self { table: SearchTable::for_nodes(nodes), evaluator }
    }

    /// The best line found before `watcher` stops the search, or `None` if the game is over.
    pub fn search(&mut self, state: &OwareState, watcher: &mut Watcher<'_>) -> Option<Progress> {
        self.search_to_depth(state, u8::MAX, watcher, |_| {})
    }

    /// Like [`Self::search`], but looks at most `max_depth` sowings ahead, and reports each
    /// iteration before it starts the next.
    pub fn search_to_depth(
        &mut self,
        state: &OwareState,
        max_depth: u8,
        watcher: &mut Watcher<'_>,
        mut on_iteration: impl FnMut(Progress),
    ) -> Option<Progress> {
        let search = Search::new(state.position, &state.earlier, self.evaluator, &mut self.table)?;
        let mut search = search.limited_to(max_depth);
        if let Some(result) = forced::short_result(state) {
            return Some(Progress::of(&mut search).overruled_by(result));
        }
        while !search.is_finished() {
            on_iteration(Progress::of(&mut search));
            if search.deepen(watcher).is_err() {
                break;
            }
        }
        let progress = Progress::of(&mut search);
        let go_on = &mut |nodes| nodes < MAX_SHORTENING_NODES && watcher(progress.nodes + nodes);
        if progress.best.value == WIN
            && let Ok(pit) = forced::quickest_win(state, go_on)
        {
            return Some(progress.overruled_by(ScoredMove { pit, value: WIN }));
        }
        Some(progress)
    }
}

impl Progress {
    pub fn pit(&self) -> Pit {
        self.best.pit
    }

    pub fn score(&self) -> Score {
        score(self.best.value)
    }

    fn of(search: &mut Search<'_, OwareTree>) -> Self {
        Self {
            depth: search.sowings(),
            nodes: search.nodes(),
            best: search.best(),
            line: search.best_line(),
        }
    }

    fn overruled_by(self, best: ScoredMove) -> Self {
        Self { best, line: vec![best.pit], ..self }
    }
}
