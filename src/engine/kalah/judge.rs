//! Finds the best pit in limited time. The solver and the heuristic search take turns, each longer
//! than the last, so a proof is found if it fits, and there is a good estimate if it does not.

use super::Engine;
use super::endgames::Endgames;
use super::tree::{KalahTree, as_verdict};
use crate::engine::heuristic::{Evaluator, Search, SearchTable, Value};
use crate::engine::{Score, Verdict, Watcher};
use crate::rules::{Position, Rules};

/// The estimate gets this many nodes, a few milliseconds, even when its time is up.
const MIN_ESTIMATE_NODES: u64 = 20_000;
const MAX_ESTIMATE_NODES: u64 = 8_000_000;
/// The solver's first turn, which is enough for most positions of a standard game.
const FIRST_PROOF_NODES: u64 = 100_000;
/// With at most this many stones in play, the solver goes on for as long as the watcher allows.
const MAX_LIKELY_PROVED_STONES: u8 = 48;
/// There, the solver also gets this many nodes for each one of the estimate's.
const LIKELY_PROOF_SHARE: u64 = 4;
/// A proof is hopeless if the stones in play exceed those of the endgame table by more than this.
const MAX_STONES_ABOVE_TABLE: u8 = 35;
/// The most random error in the top level's evaluations, so that its games differ.
const NOISE: Value = 2;

impl Engine {
    /// The best pits: proved if `watcher` allows enough time, and otherwise estimated.
    ///
    /// An estimate names one pit.
    pub fn judge(&self, position: Position, rules: Rules, watcher: &mut Watcher<'_>) -> Verdict {
        self.judge_with_seed(position, rules, 0, watcher)
    }

    /// Like [`Self::judge`]. `seed` decides between pits whose estimates are nearly equal.
    pub(super) fn judge_with_seed(
        &self,
        position: Position,
        rules: Rules,
        seed: u64,
        watcher: &mut Watcher<'_>,
    ) -> Verdict {
        let mut budget = Budget { watcher, spent: 0, is_stopped: false };
        if let Some(verdict) = self.try_proof(position, rules, FIRST_PROOF_NODES, &mut budget) {
            return verdict;
        }

        let evaluator = Evaluator { noise: NOISE, seed, ..self.tree(rules).evaluator() };
        let most_nodes = if budget.is_stopped { MIN_ESTIMATE_NODES } else { MAX_ESTIMATE_NODES };
        let table = &mut SearchTable::for_nodes(most_nodes);
        let Some(mut search) = Search::new(position, &[], evaluator, table) else {
            return estimate(position, rules, 0);
        };
        let is_proof_likely = position.in_play() <= MAX_LIKELY_PROVED_STONES;
        let proof_share = if is_proof_likely { LIKELY_PROOF_SHARE } else { 1 };
        while let Some(nodes) = deepen(&mut search, &mut budget) {
            let nodes = proof_share * nodes;
            if nodes >= FIRST_PROOF_NODES
                && let Some(verdict) = self.try_proof(position, rules, nodes, &mut budget)
            {
                return verdict;
            }
        }
        if is_proof_likely
            && let Some(verdict) = self.try_proof(position, rules, u64::MAX, &mut budget)
        {
            return verdict;
        }
        self.with_partial_proof(position, rules, as_verdict(position, search.best()))
    }

    /// Gives the solver a turn of this many `nodes`, unless time is up or a proof is hopeless.
    fn try_proof(
        &self,
        position: Position,
        rules: Rules,
        nodes: u64,
        budget: &mut Budget<'_, '_>,
    ) -> Option<Verdict> {
        if budget.is_stopped || !self.may_prove(position, rules) {
            return None;
        }
        budget.spend(|watcher| {
            self.prove(position, rules, &mut |spent| watcher(spent) && spent < nodes).ok()
        })
    }

    /// An estimate from about this many `nodes`, with the endgame table under the search.
    pub(in crate::engine) fn estimate(
        &self,
        position: Position,
        rules: Rules,
        nodes: u64,
    ) -> Verdict {
        self.with_partial_proof(position, rules, self.tree(rules).estimate(position, nodes))
    }

    /// Whether a proof could fit in the seconds that a move may take. One turn of Avalanche can bank
    /// most of the stones, so there any position may.
    pub(in crate::engine) fn may_prove(&self, position: Position, rules: Rules) -> bool {
        let most = self.endgames(rules).capacity() + MAX_STONES_ABOVE_TABLE;
        rules == Rules::Avalanche || position.in_play() <= most.max(MAX_LIKELY_PROVED_STONES)
    }

    /// Replaces `guess` with what an unfinished proof has shown, if that is exact or no worse.
    fn with_partial_proof(&self, position: Position, rules: Rules, guess: Verdict) -> Verdict {
        match self.partial_proof(position, rules) {
            Some((score @ Score::Proved(_), pit)) => Verdict { score, pits: vec![pit] },
            Some((score, pit)) if score.value() > guess.score.value() => {
                Verdict { score, pits: vec![pit] }
            }
            _ => guess,
        }
    }
}

/// An estimate from about this many `nodes`. It uses no table, so it is the same on any engine.
pub fn estimate(position: Position, rules: Rules, nodes: u64) -> Verdict {
    KalahTree { rules, endgames: Endgames::NONE }.estimate(position, nodes)
}

/// Runs one more iteration, and returns the nodes that it took. Returns `None` if it was the last.
fn deepen(search: &mut Search<'_, KalahTree<'_>>, budget: &mut Budget<'_, '_>) -> Option<u64> {
    let earlier = search.nodes();
    let deepened = budget.spend(|watcher| {
        search.deepen(&mut |nodes| {
            let is_in_time = watcher(nodes - earlier);
            nodes < MIN_ESTIMATE_NODES || (is_in_time && nodes < MAX_ESTIMATE_NODES)
        })
    });
    (deepened.is_ok() && !search.is_finished()).then(|| search.nodes() - earlier)
}

/// Shares one watcher among several searches, so that it sees the sum of their nodes.
struct Budget<'a, 'w> {
    watcher: &'a mut Watcher<'w>,
    spent: u64,
    is_stopped: bool,
}

impl Budget<'_, '_> {
    fn spend<T>(&mut self, search: impl FnOnce(&mut Watcher<'_>) -> T) -> T {
        let earlier = self.spent;
        search(&mut |nodes| {
            self.spent = earlier + nodes;
            self.is_stopped = self.is_stopped || !(self.watcher)(self.spent);
            !self.is_stopped
        })
    }
}
