//! Endgame tables: the exact yield of every position with few stones in play, in a byte each.
//!
//! Rows are numbered by their stones, and then by their [`distance_to_go`]. A table has a line for
//! each row that the mover could have, with a cell for each row that the opponent could have.
//!
//! A position's *yield* is how many of the stones in play its mover gets with perfect play.

mod builder;

use crate::engine::kalah::rank::{rank, rows_below, rows_up_to};
use crate::rules::{Pit, Position, Row, Rules};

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

    /// The yield of `position`, as a reference so that it can be prefetched.
    #[inline(always)]
    pub fn exact_yield(&self, position: Position) -> &u8 {
        &self.yields[self.layout.index(position)]
    }
}

#[derive(Default)]
pub struct Layout {
    stones: u8,
    by_rank: Vec<RowIndex>,
}

#[derive(Clone, Copy, Default)]
pub struct RowIndex {
    /// The index at which the row's line starts.
    pub line: u32,
    /// The row's number, which is its offset in any line.
    pub number: u32,
}

impl Layout {
    /// The layout for up to `stones` in play, and its rows in order of their numbers.
    pub fn new(stones: u8) -> (Self, Vec<Row>) {
        let mut rows = rows_up_to(stones);
        rows.sort_by_cached_key(|&row| (row.in_pits(), distance_to_go(row), rank(row)));
        let mut by_rank = vec![RowIndex::default(); rows.len()];
        let mut line = 0;
        for (number, &row) in (0..).zip(&rows) {
            by_rank[rank(row) as usize] = RowIndex { line, number };
            line += rows_below(stones - row.in_pits() + 1);
        }
        (Self { stones, by_rank }, rows)
    }

    pub fn positions(stones: u8) -> usize {
        let mut positions = 0;
        for own in 0..=stones {
            let movers = rows_below(own + 1) - rows_below(own);
            let opponents = rows_below(stones - own + 1);
            positions += movers as usize * opponents as usize;
        }
        positions
    }

    pub fn bytes(stones: u8) -> usize {
        rows_below(stones + 1) as usize * size_of::<RowIndex>()
    }

    #[inline(always)]
    pub fn stones(&self) -> u8 {
        self.stones
    }

    #[inline(always)]
    pub fn row_index(&self, row: Row) -> RowIndex {
        self.by_rank[rank(row) as usize]
    }

    #[inline(always)]
    pub fn index(&self, position: Position) -> usize {
        let mover = self.row_index(position.mover());
        let opponent = self.row_index(position.opponent());
        (mover.line + opponent.number) as usize
    }
}

/// The total distance from the row's stones to F. A sowing that banks nothing always lowers it.
pub fn distance_to_go(row: Row) -> u32 {
    Pit::ALL.into_iter().map(|pit| u32::from(row.pit(pit)) * pit.facing().index() as u32).sum()
}
