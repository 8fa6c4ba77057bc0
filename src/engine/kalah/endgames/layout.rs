//! Where each position's yield is stored.
//!
//! A table has a *block* for each way to split some stones between the two rows. A block has a line
//! for each row that the mover could have, with a cell for each row that the opponent could have.
//! Rows with the same number of stones are numbered in order of their [`distance_to_go`].

use crate::engine::kalah::rank::{rank, rows_below, rows_with};
use crate::rules::{Pit, Position, Row};

/// The largest table takes 2.7 GB, and another layer would cost more time than it saves.
pub const MAX_STONES: u8 = 26;

/// The size of [`BLOCKS`] is a power of two, so that a lookup needs no bounds check.
const TOTALS: usize = 32;

/// `BLOCKS[mover][opponent]` is where the block starts whose rows have that many stones. The blocks
/// are in order of their stones in play, so a table that is not full leaves its end untouched.
static BLOCKS: [[usize; TOTALS]; TOTALS] = {
    let mut blocks = [[0; TOTALS]; TOTALS];
    let mut start = 0;
    let mut in_play = 0;
    while in_play <= MAX_STONES + 1 {
        let mut mover = 0;
        while mover <= in_play {
            let opponent = in_play - mover;
            blocks[mover as usize][opponent as usize] = start;
            start += row_count(mover) * row_count(opponent);
            mover += 1;
        }
        in_play += 1;
    }
    blocks
};

pub struct Layout {
    /// Each row's number, by its rank.
    numbers: Vec<u32>,
}

/// A row's place in the table.
#[derive(Clone, Copy)]
pub struct RowIndex {
    pub stones: u8,
    /// The row's number among those with as many stones.
    pub number: u32,
}

/// The cells of a block that have one row in common: a line, or a column.
#[derive(Clone, Copy)]
pub struct Cells {
    start: usize,
    stride: usize,
}

impl Layout {
    pub const EMPTY: &Self = &Self { numbers: Vec::new() };

    pub fn new(stones: u8) -> Self {
        let mut numbers = vec![0; rows_below(stones + 1) as usize];
        for total in 0..=stones {
            for (number, row) in (0..).zip(numbered_rows(total)) {
                numbers[rank(row) as usize] = number;
            }
        }
        Self { numbers }
    }

    pub fn bytes(stones: u8) -> usize {
        rows_below(stones + 1) as usize * size_of::<u32>()
    }

    #[inline(always)]
    pub fn row_index(&self, row: Row) -> RowIndex {
        RowIndex { stones: row.in_pits(), number: self.numbers[rank(row) as usize] }
    }

    #[inline(always)]
    pub fn index(&self, position: Position) -> usize {
        index(self.row_index(position.mover()), self.row_index(position.opponent()))
    }
}

impl Cells {
    /// The positions where `mover` is to move against a row of `opponent_stones`.
    #[inline(always)]
    pub fn line(mover: RowIndex, opponent_stones: u8) -> Self {
        Self { start: index(mover, RowIndex { stones: opponent_stones, number: 0 }), stride: 1 }
    }

    /// The positions where a row of `mover_stones` is to move against `opponent`.
    #[inline(always)]
    pub fn column(mover_stones: u8, opponent: RowIndex) -> Self {
        let start = index(RowIndex { stones: mover_stones, number: 0 }, opponent);
        Self { start, stride: row_count(opponent.stones) }
    }

    /// The index of the cell whose other row has this `number`.
    #[inline(always)]
    pub fn at(self, number: u32) -> usize {
        self.start + number as usize * self.stride
    }
}

#[inline(always)]
pub fn index(mover: RowIndex, opponent: RowIndex) -> usize {
    let block = BLOCKS[usize::from(mover.stones) % TOTALS][usize::from(opponent.stones) % TOTALS];
    block + mover.number as usize * row_count(opponent.stones) + opponent.number as usize
}

/// The number of positions with fewer than `stones` in play.
pub fn positions_below(stones: u8) -> usize {
    BLOCKS[0][usize::from(stones)]
}

/// The rows with exactly `stones`, in order of their numbers.
pub fn numbered_rows(stones: u8) -> Vec<Row> {
    let mut rows = rows_with(stones);
    rows.sort_by_cached_key(|&row| distance_to_go(row));
    rows
}

/// The total distance from the row's stones to F. A sowing that banks nothing always lowers it.
pub fn distance_to_go(row: Row) -> u32 {
    Pit::ALL.into_iter().map(|pit| u32::from(row.pit(pit)) * pit.facing().index() as u32).sum()
}

#[inline(always)]
const fn row_count(stones: u8) -> usize {
    (rows_below(stones + 1) - rows_below(stones)) as usize
}
