//! How each level picks its move.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Engine, lookahead};
use crate::engine::{Level, Verdict, Watcher};
use crate::rules::{Pit, Position, Rules, Then};

/// The chance that Relaxed sows at random, when no pit is obvious.
const RELAXED_RANDOM_CHANCE: f64 = 0.5;
/// In Avalanche, the chance that Classic plays a move as Relaxed would.
const CLASSIC_AVALANCHE_LAPSE_CHANCE: f64 = 0.65;
const CLASSIC_DEPTH: u8 = 4;
const SHARP_NODES: u64 = 200_000;
/// With more stones in play, a proof cannot finish in the seconds that a move may take.
const PROVABLE_STONES: u8 = 48;
/// An estimate searches this many nodes even when its time is up.
const MIN_ESTIMATE_NODES: u64 = 3 * SHARP_NODES;
const MAX_ESTIMATE_NODES: u64 = 30 * SHARP_NODES;

impl Engine {
    /// The pit that `level` sows, or `None` if the game is over. `seed` decides random moves and
    /// ties.
    ///
    /// Only Perfect uses `watcher`. The other levels play the same on any machine.
    pub fn choose(
        &self,
        position: Position,
        rules: Rules,
        level: Level,
        seed: u64,
        watcher: &mut Watcher<'_>,
    ) -> Option<Pit> {
        let rng = &mut StdRng::seed_from_u64(seed);
        let candidates = match level {
            Level::Relaxed => relaxed(position, rules, rng),
            // Weaken Classic, because looking ahead wins Avalanche outright on the first turn.
            Level::Classic
                if rules == Rules::Avalanche && rng.random_bool(CLASSIC_AVALANCHE_LAPSE_CHANCE) =>
            {
                relaxed(position, rules, rng)
            }
            Level::Classic => lookahead::at_depth(position, rules, CLASSIC_DEPTH).pits,
            Level::Sharp => lookahead::estimate(position, rules, SHARP_NODES).pits,
            Level::Perfect => self.judge(position, rules, watcher).pits,
        };
        candidates.choose(rng).copied()
    }

    /// The best pits: proved if that can be done before `watcher` stops the search, and otherwise
    /// estimated.
    pub fn judge(&self, position: Position, rules: Rules, watcher: &mut Watcher<'_>) -> Verdict {
        let may_be_proved = position.in_play() <= PROVABLE_STONES || position.is_over();
        if may_be_proved && let Ok(verdict) = self.prove(position, rules, watcher) {
            return verdict;
        }
        let go_on =
            |nodes| nodes < MIN_ESTIMATE_NODES || (nodes < MAX_ESTIMATE_NODES && watcher(nodes));
        lookahead::deepening(position, rules, go_on)
    }
}

fn relaxed(position: Position, rules: Rules, rng: &mut impl Rng) -> Vec<Pit> {
    let is_obvious = |&pit: &Pit| {
        let step = position.step(pit, rules);
        step.then == Then::Again || step.capture.is_some()
    };
    let obvious: Vec<Pit> = position.moves().filter(is_obvious).collect();
    if !obvious.is_empty() {
        obvious
    } else if rng.random_bool(RELAXED_RANDOM_CHANCE) {
        position.moves().collect()
    } else {
        lookahead::at_depth(position, rules, 2).pits
    }
}
