//! Dispatches the bot's searches to Kalah's or Oware's engine. Scores are on the game's [`Scale`].
//!
//! [`Scale`]: super::Scale

use super::kalah::estimate;
use super::{Engine, Level, Score, Verdict, Watcher, oware};
use crate::rules::{GameKind, Pit, State};

/// With at most this many stones in play, Kalah is proved in milliseconds under any rules.
const MAX_QUICKLY_PROVED_STONES: u8 = 22;
/// The coach's lines take hundreds of deterministic verdicts, so each gets few nodes.
const DETERMINISTIC_KALAH_NODES: u64 = 2_000;
const DETERMINISTIC_OWARE_NODES: u64 = 20_000;
/// A review estimates a position of Kalah with this many nodes, if it cannot prove its value.
const REVIEW_ESTIMATE_NODES: u64 = 20_000;
/// A node of the solver takes about as long as this many of the heuristic search.
const PROOF_NODE_COST: u64 = 3;

/// A search of Oware seldom finishes by itself, so each kind has a node limit.
const OWARE_HINT_NODES: u64 = 1_000_000;
const OWARE_ANALYSIS_NODES: u64 = 400_000;

/// The nodes and positions that are left in a review.
pub struct ReviewBudget {
    pub nodes: u64,
    pub positions: usize,
}

impl Engine {
    /// The pit that `level` sows, as in [`Engine::choose`].
    pub(crate) fn level_move(
        &self,
        level: Level,
        state: &State,
        seed: u64,
        watcher: &mut Watcher<'_>,
    ) -> Option<Pit> {
        match state {
            &State::Kalah(position, rules) => self.choose(position, rules, level, seed, watcher),
            State::Oware(state) => oware::level_move(level, state, seed, watcher),
        }
    }

    /// The best verdict that can be found before `watcher` stops the search.
    pub(crate) fn hint_verdict(&self, state: &State, watcher: &mut Watcher<'_>) -> Verdict {
        match state {
            &State::Kalah(position, rules) => self.judge(position, rules, watcher),
            State::Oware(state) => oware::verdict(state, OWARE_HINT_NODES, watcher),
        }
    }

    /// A verdict for one of several searches that share `watcher`. Once time is up it is quick.
    pub(crate) fn timed_verdict(&self, state: &State, watcher: &mut Watcher<'_>) -> Verdict {
        match state {
            &State::Kalah(position, rules) => self.judge(position, rules, watcher),
            State::Oware(state) => oware::verdict(state, OWARE_ANALYSIS_NODES, watcher),
        }
    }

    /// Whether searching again may prove more. Only Kalah's solver continues from its last search.
    pub(crate) fn may_improve(&self, state: &State) -> bool {
        matches!(*state, State::Kalah(position, rules) if self.may_prove(position, rules))
    }

    /// The score of a [`Self::timed_verdict`], which may be cheaper to find without the pits.
    pub(crate) fn timed_score(&self, state: &State, watcher: &mut Watcher<'_>) -> Score {
        match state {
            &State::Kalah(position, rules) => match self.value(position, rules, watcher) {
                Ok(value) => Score::Proved(value),
                Err(_) => self.timed_verdict(state, &mut |_| false).score,
            },
            State::Oware(_) => self.timed_verdict(state, watcher).score,
        }
    }

    /// A verdict that takes milliseconds, and depends on neither the time nor the engine's tables.
    pub(crate) fn deterministic_verdict(&self, state: &State) -> Verdict {
        match state {
            &State::Kalah(position, rules) if is_quickly_proved(state) => {
                self.judge(position, rules, &mut |_| true)
            }
            &State::Kalah(position, rules) => estimate(position, rules, DETERMINISTIC_KALAH_NODES),
            State::Oware(state) => oware::verdict(state, DETERMINISTIC_OWARE_NODES, &mut |_| true),
        }
    }

    /// The pits that are proved to win, in a position small enough for a puzzle. If the game
    /// [`has_move_limit`], they must win within this many `moves`.
    pub(crate) fn winning_pits(&self, state: &State, moves: usize) -> Vec<Pit> {
        match state {
            &State::Kalah(position, rules) => {
                let wins = |&pit: &Pit| {
                    let Ok(sowing) = position.sow(pit, rules) else { return false };
                    self.value_after(&sowing, rules, &mut |_| true).is_ok_and(|value| value > 0)
                };
                position.moves().filter(wins).collect()
            }
            State::Oware(state) => oware::winning_pits(state, moves),
        }
    }

    /// The opponent's best reply in a puzzle, where the user has this many `moves` left.
    pub(crate) fn defence(&self, state: &State, moves: usize) -> Option<Pit> {
        match state {
            &State::Kalah(position, rules) => {
                self.judge(position, rules, &mut |_| true).pits.first().copied()
            }
            State::Oware(state) => oware::defence(state, moves),
        }
    }

    /// Judges one position of a review, and subtracts the nodes that it used from `left`.
    pub(crate) fn review_verdict(&self, state: &State, left: &mut ReviewBudget) -> Verdict {
        match state {
            // Once the nodes are spent, only the book's positions and the easiest are still proved.
            &State::Kalah(position, rules) => {
                let proof =
                    left.spend(PROOF_NODE_COST, |watcher| self.prove(position, rules, watcher));
                proof.unwrap_or_else(|_| self.estimate(position, rules, REVIEW_ESTIMATE_NODES))
            }
            State::Oware(state) => {
                let nodes = left.share().min(OWARE_ANALYSIS_NODES);
                left.spend(1, |watcher| oware::verdict(state, nodes, watcher))
            }
        }
    }

    /// Like [`Self::review_verdict`], but cheaper, for a position that the game did not reach.
    pub(crate) fn review_score(&self, state: &State, left: &mut ReviewBudget) -> Score {
        let &State::Kalah(position, rules) = state else {
            return self.review_verdict(state, left).score;
        };
        match left.spend(PROOF_NODE_COST, |watcher| self.value(position, rules, watcher)) {
            Ok(value) => Score::Proved(value),
            Err(_) => self.estimate(position, rules, REVIEW_ESTIMATE_NODES).score,
        }
    }
}

impl ReviewBudget {
    fn share(&self) -> u64 {
        self.nodes / self.positions as u64
    }

    /// Runs the search of one position, which is stopped if it uses up every node that is left.
    /// Each of its nodes counts as `cost` nodes.
    fn spend<T>(&mut self, cost: u64, search: impl FnOnce(&mut Watcher<'_>) -> T) -> T {
        let mut spent = 0;
        let found = search(&mut |nodes| {
            spent = cost * nodes;
            spent < self.nodes
        });
        self.nodes = self.nodes.saturating_sub(spent);
        self.positions -= 1;
        found
    }
}

/// Whether the whole rest of the game is sure to be proved in milliseconds.
pub fn is_quickly_proved(state: &State) -> bool {
    matches!(state, State::Kalah(position, _) if position.in_play() <= MAX_QUICKLY_PROVED_STONES)
}

/// Whether the game's puzzles ask for a win within a number of moves. Oware's do, because proving
/// that a pit never wins is feasible only in trivial endings.
pub fn has_move_limit(kind: GameKind) -> bool {
    kind == GameKind::Oware
}
