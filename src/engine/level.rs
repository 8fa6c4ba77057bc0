//! How each level picks its move.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::lookahead;
use crate::rules::{Pit, Position, Rules, Then};

/// The computer's strength. Its name, as `Display` and `FromStr` use it, is in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Takes obvious extra turns and captures, and otherwise often plays at random.
    Relaxed,
    /// Looks several sowings ahead.
    #[default]
    Classic,
    /// Searches deep.
    Sharp,
}

const RELAXED_WHIM: f64 = 0.5;
const CLASSIC_DEPTH: u8 = 4;
const SHARP_NODES: u64 = 200_000;

/// The pit that `level` sows, or `None` if the game is over. `rng` picks among equal moves.
pub fn choose(position: Position, rules: Rules, level: Level, rng: &mut impl Rng) -> Option<Pit> {
    let candidates = match level {
        Level::Relaxed => relaxed(position, rules, rng),
        Level::Classic => lookahead::best_at_depth(position, rules, CLASSIC_DEPTH),
        Level::Sharp => lookahead::best_within(position, rules, SHARP_NODES),
    };
    candidates.choose(rng).copied()
}

fn relaxed(position: Position, rules: Rules, rng: &mut impl Rng) -> Vec<Pit> {
    let is_obvious = |&pit: &Pit| {
        let step = position.step(pit, rules);
        step.then == Then::Again || step.capture.is_some()
    };
    let obvious: Vec<Pit> = position.moves().filter(is_obvious).collect();
    if !obvious.is_empty() {
        obvious
    } else if rng.random_bool(RELAXED_WHIM) {
        position.moves().collect()
    } else {
        lookahead::best_at_depth(position, rules, 2)
    }
}
