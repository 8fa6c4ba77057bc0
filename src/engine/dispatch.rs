//! What the bot asks of the engine, in either game. Each score is on the [`Scale`] of its game.
//!
//! [`Scale`]: super::Scale

use super::kalah::estimate;
use super::{Engine, Level, Score, Verdict, Watcher, oware};
use crate::rules::{GameKind, Pit, State};

/// With no more stones in play, a proof in Kalah takes milliseconds under any rules.
const QUICKLY_PROVED: u8 = 22;
const ESTIMATE_NODES: u64 = 20_000;

/// A search of Oware seldom ends by itself, so each kind has a size.
const OWARE_HINT_NODES: u64 = 1_000_000;
const OWARE_STUDY_NODES: u64 = 400_000;

/// What is left for the searches of a review.
pub struct Allowance {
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

    /// The best that can be found before `watcher` calls time.
    pub(crate) fn thorough_verdict(&self, state: &State, watcher: &mut Watcher<'_>) -> Verdict {
        match state {
            &State::Kalah(position, rules) => self.judge(position, rules, watcher),
            State::Oware(state) => oware::verdict(state, OWARE_HINT_NODES, watcher),
        }
    }

    /// For one of several searches that share `watcher`. Once time is up, it takes next to none.
    pub(crate) fn timed_verdict(&self, state: &State, watcher: &mut Watcher<'_>) -> Verdict {
        match state {
            &State::Kalah(position, rules) => {
                self.best_so_far(position, rules, ESTIMATE_NODES, watcher)
            }
            State::Oware(state) => oware::verdict(state, OWARE_STUDY_NODES, watcher),
        }
    }

    /// The score of a [`Self::timed_verdict`], which may take less work than its pits.
    pub(crate) fn timed_score(&self, state: &State, watcher: &mut Watcher<'_>) -> Score {
        match state {
            &State::Kalah(position, rules) => match self.value(position, rules, watcher) {
                Ok(value) => Score::Proved(value),
                Err(_) => self.timed_verdict(state, &mut |_| false).score,
            },
            State::Oware(_) => self.timed_verdict(state, watcher).score,
        }
    }

    /// It takes milliseconds, and depends on neither the time nor the tables.
    pub(crate) fn steady_verdict(&self, state: &State) -> Verdict {
        match state {
            &State::Kalah(position, rules) if is_quickly_proved(state) => {
                self.judge(position, rules, &mut |_| true)
            }
            &State::Kalah(position, rules) => estimate(position, rules, ESTIMATE_NODES),
            State::Oware(state) => oware::verdict(state, ESTIMATE_NODES, &mut |_| true),
        }
    }

    /// The pits that are proved to win a position which is small enough for a puzzle. Where a puzzle
    /// [`has_move_limit`], they do so within this many `moves`.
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

    /// The best reply in a puzzle, whose solver has this many `moves` left.
    pub(crate) fn defence(&self, state: &State, moves: usize) -> Option<Pit> {
        match state {
            &State::Kalah(position, rules) => {
                self.judge(position, rules, &mut |_| true).pits.first().copied()
            }
            State::Oware(state) => oware::defence(state, moves),
        }
    }

    /// Judges one position of a review, and takes what that cost from `left`.
    pub(crate) fn review_verdict(&self, state: &State, left: &mut Allowance) -> Verdict {
        let mut spent = 0;
        let mut count = |nodes| {
            spent = nodes;
            nodes < left.nodes
        };
        let verdict = match state {
            // Once the nodes are spent, only the positions that the book has are still proved.
            &State::Kalah(position, rules) => {
                let proof = self.prove(position, rules, &mut count);
                proof.unwrap_or_else(|_| self.judge(position, rules, &mut |_| false))
            }
            State::Oware(state) => {
                let share = left.nodes / left.positions as u64;
                oware::verdict(state, share.min(OWARE_STUDY_NODES), &mut count)
            }
        };
        left.nodes = left.nodes.saturating_sub(spent);
        left.positions -= 1;
        verdict
    }
}

/// Whether the whole rest of the game is sure to be proved in milliseconds.
pub fn is_quickly_proved(state: &State) -> bool {
    matches!(state, State::Kalah(position, _) if position.in_play() <= QUICKLY_PROVED)
}

/// Whether a puzzle asks for a win within its steps, and not for any win. To prove that a pit of
/// Oware never wins would take an ending of so few seeds that little is left to find.
pub fn has_move_limit(kind: GameKind) -> bool {
    kind == GameKind::Oware
}
