//! The index of each position in an endgame table.
//!
//! Rows are numbered by their stones, and then by their [`distance_to_go`]. The table has a line
//! for each row as the mover, and that line has a cell for each row that the opponent could have.

use crate::engine::kalah::rank::{rank, rows_below, rows_up_to};
use crate::rules::{Pit, Position, Row};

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
