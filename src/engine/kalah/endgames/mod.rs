//! Endgame tables: the exact yield of every position with few stones in play, in a byte each.
//!
//! A position's *yield* is how many of the stones in play its mover ends up with under perfect
//! play.

mod builder;
mod layout;

use layout::Layout;

use crate::rules::{Position, Rules};

#[derive(Default)]
pub struct EndgameTable {
    layout: Layout,
    yields: Vec<u8>,
}

impl EndgameTable {
    /// With more stones, a position's index would not fit in 32 bits.
    const MAX_STONES: u8 = 26;
    /// Avalanche's table is slower to fill, and a larger one would take longer than most searches.
    const MAX_AVALANCHE_STONES: u8 = 13;

    /// The rule sets that have a table.
    pub const RULES: [Rules; 3] = [Rules::Standard, Rules::EmptyCapture, Rules::Avalanche];

    /// The most stones in play whose table fits in `bytes`, and is worth building.
    pub fn stones_within(rules: Rules, bytes: usize) -> u8 {
        let most =
            if rules == Rules::Avalanche { Self::MAX_AVALANCHE_STONES } else { Self::MAX_STONES };
        (0..=most).rfind(|&stones| Self::bytes(stones) <= bytes).unwrap_or(0)
    }

    pub fn bytes(stones: u8) -> usize {
        Layout::positions(stones) + Layout::bytes(stones)
    }

    pub fn build(rules: Rules, stones: u8) -> Self {
        assert!(Self::RULES.contains(&rules), "{rules} has no endgame table");
        let (layout, yields) = builder::build(rules, stones);
        Self { layout, yields }
    }

    /// The table holds every position with at most this many stones in play.
    #[inline(always)]
    pub fn stones(&self) -> u8 {
        self.layout.stones()
    }

    /// The yield of `position`, as a reference so that the byte can be prefetched before it is
    /// read.
    #[inline(always)]
    pub fn exact_yield(&self, position: Position) -> &u8 {
        &self.yields[self.layout.index(position)]
    }
}
