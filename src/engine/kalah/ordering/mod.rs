//! Move ordering for the exact search, which decides its speed more than anything else.
//!
//! A tiny neural network predicts which move will reach the target in the fewest nodes. That is
//! often not the best move, but one that leaves few stones and few replies. A bad prediction costs
//! time, and never changes a result.

pub mod avalanche;
#[cfg(feature = "bench")]
pub mod training;

use std::array;
use std::sync::LazyLock;

use crate::rules::{Pit, Position, Then};

/// The number of hidden units. Half add to a move's priority, and half subtract from it.
const UNITS: usize = 32;
const FEATURES: usize = 16;
/// Each feature is a number below this, and each of its values has weights of its own.
const VALUES: usize = 32;

/// `examples/ordering.rs` writes these weights.
pub static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("weights.bin")));

/// A signed byte for each feature, value and unit, in that order.
pub type Weights = [u8; FEATURES * VALUES * UNITS];

/// The weights, widened so that summing them takes a few vector additions.
#[repr(align(64))]
pub struct Network([[[i16; UNITS]; VALUES]; FEATURES]);

/// The network's inputs for one move.
#[derive(Clone, Copy)]
pub struct Features([u8; FEATURES]);

impl Features {
    /// `board` is the mover's view after the move. Its store holds only what the move banked.
    #[inline(always)]
    pub fn of(pit: Pit, board: Position, then: Then, target: u8) -> Self {
        const HALF: u8 = VALUES as u8 / 2;

        // An extra turn changes what the pits mean, so it uses the upper half of the values.
        let turn = if then == Then::Again { HALF } else { 0 };
        let banked = board.mover().store();
        let needed = target - banked;
        let spare = board.in_play() + banked - target;
        let mut features = [0; FEATURES];
        features[..6].copy_from_slice(&board.mover().counts());
        features[6..12].copy_from_slice(&board.opponent().counts());
        features[12..14].copy_from_slice(&[pit.index() as u8, banked]);
        features = features.map(|count| count.min(HALF - 1) + turn);
        features[14..].copy_from_slice(&[needed, spare].map(|count| count.min(2 * HALF - 1)));
        Self(features)
    }

    /// Each feature's index and value.
    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = (usize, usize)> {
        self.0.into_iter().map(|value| usize::from(value) % VALUES).enumerate()
    }
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let units = |feature: usize, value: usize| {
            let first = (feature * VALUES + value) * UNITS;
            array::from_fn(|unit| weights[first + unit].cast_signed().into())
        };
        Self(array::from_fn(|feature| array::from_fn(|value| units(feature, value))))
    }

    /// A move's priority: higher if it is likelier to decide the search in few nodes. Never 0.
    #[inline(always)]
    pub fn priority(&self, features: Features) -> u16 {
        let mut sums = [0_i16; UNITS];
        for (feature, value) in features.iter() {
            let weights = &self.0[feature][value];
            sums = array::from_fn(|unit| sums[unit].wrapping_add(weights[unit]));
        }
        // Sixteen sums of sixteen bytes fit in 16 bits. Wrapping only avoids overflow checks.
        let total =
            |units: &[i16]| units.iter().fold(0, |total: i16, &sum| total.wrapping_add(sum.max(0)));
        let (pro, contra) = sums.split_at(UNITS / 2);
        (1_u16 << 15).wrapping_add_signed(total(pro) - total(contra))
    }
}

/// Adjusts a move's `priority` for its `slack`: the stones by which it should pass the target.
///
/// A move that falls short is searched in vain. One that passes by more is quicker to prove.
pub fn adjusted(priority: u16, slack: f32) -> u16 {
    const PRIORITY_PER_STONE: f32 = 64.0;
    const MAX_USEFUL_SLACK: f32 = 3.0;

    let bonus = PRIORITY_PER_STONE * slack.min(MAX_USEFUL_SLACK);
    priority.saturating_add_signed(bonus as i16)
}
