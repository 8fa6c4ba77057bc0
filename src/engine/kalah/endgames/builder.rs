//! Fills a layer of an endgame table, each position after all the positions that it leads to.
//!
//! A sowing is computed once for the mover's row, and then applied to many opposing rows in a tight
//! loop, using lookup tables for its effect on them.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::Endgames;
use super::layout::{Cells, RowIndex, distance_to_go, index, numbered_rows};
use crate::engine::kalah::threads::on_threads;
use crate::rules::{Capture, Hollow, Pit, Position, Row, Rules, Then};

/// Rows are paired in groups of at most this many, so that the cells they read stay in the cache.
const GROUP_SIZE: usize = 256;

/// Fills the top layer of `table`.
///
/// A sowing that banks nothing leaves each row with as many stones as before. So each way to split
/// the stones depends only on itself and on lower layers, and a thread can fill it alone.
pub fn fill_layer(rules: Rules, table: Endgames<'_>, threads: usize) {
    let builder = TableBuilder { rules, table };
    let taken = AtomicU8::new(0);
    on_threads(threads, || {
        // The most even splits are the largest, so they go first.
        while let Some(fewer) = (table.stones / 2).checked_sub(taken.fetch_add(1, Relaxed)) {
            builder.fill_split(table.stones - fewer, fewer);
        }
    });
}

struct TableBuilder<'a> {
    rules: Rules,
    table: Endgames<'a>,
}

/// Rows with consecutive numbers and the same stones: what they can do, and what can be done to them.
struct RowGroup<'a> {
    rows: &'a [Row],
    first: RowIndex,
    moves: Vec<[Option<RowMove>; 6]>,
    /// `spilled[stones]` has the number of each row after that many stones are dropped in it.
    spilled: Vec<Vec<u32>>,
    /// `attacked[pit]` has each row after a sowing has ended in the empty pit that faces that one.
    attacked: [Vec<AttackedRow>; 6],
}

#[derive(Clone, Copy)]
struct AttackedRow {
    /// Where the line starts in which the row is to move.
    line: u32,
    is_captured: bool,
}

/// One of the sowings that a row can make, as far as that row decides it. `row` is the mover's row
/// afterwards if nothing is captured, and `spill` is the stones dropped in the opponent's.
#[derive(Clone, Copy)]
enum RowMove {
    Pass {
        row: RowIndex,
        spill: u8,
    },
    ExtraTurn {
        row: RowIndex,
        spill: u8,
        banked: u8,
    },
    /// The sowing stays in the mover's row, and ends in an empty pit.
    OwnEmptyPit {
        row: RowIndex,
        row_after_capture: RowIndex,
        facing: Pit,
    },
    /// Under `either-side`, the sowing captures if the opponent's `last` pit is empty.
    TheirPit {
        row: RowIndex,
        row_after_capture: RowIndex,
        last: Pit,
    },
    /// The sowing must be played against each opposing row.
    Irregular(Pit),
}

impl TableBuilder<'_> {
    /// Fills every position with `more` stones in one row and `fewer` in the other.
    ///
    /// A sowing that banks nothing lowers the [`distance_to_go`] of the row that sowed. So the
    /// fuller rows are filled in bands of equal distance: first as movers, which needs only earlier
    /// bands, and then as opponents, which needs only that band and earlier movers.
    fn fill_split(&self, more: u8, fewer: u8) {
        let fuller = numbered_rows(more);
        if fewer == 0 {
            // The game is over, and the mover sweeps their own row.
            let sweeps = Cells::column(more, RowIndex { stones: 0, number: 0 });
            for number in 0..fuller.len() as u32 {
                self.table.yields[sweeps.at(number)].store(more, Relaxed);
            }
            return;
        }
        let emptier = numbered_rows(fewer);
        let bands = fuller.chunk_by(|&a, &b| distance_to_go(a) == distance_to_go(b));
        let groups = bands.flat_map(|band| band.chunks(GROUP_SIZE));
        let groups = Vec::from_iter(groups.map(|rows| self.group(rows, fewer)));
        for rows in emptier.chunks(GROUP_SIZE) {
            let others = self.group(rows, more);
            for group in &groups {
                self.fill_pairs(group, &others);
                self.fill_pairs(&others, group);
            }
        }
    }

    /// Fills the positions of each of the `movers` against each of the `opponents`.
    fn fill_pairs(&self, movers: &RowGroup<'_>, opponents: &RowGroup<'_>) {
        let best = &mut [0; GROUP_SIZE][..opponents.rows.len()];
        let found = &mut [0; GROUP_SIZE][..opponents.rows.len()];
        let mut mover = movers.first;
        for (&row, row_moves) in movers.rows.iter().zip(&movers.moves) {
            best.fill(0);
            for &row_move in row_moves.iter().flatten() {
                self.try_move(row, row_move, opponents, found);
                // This is a loop of its own so that the compiler vectorises it.
                for (best, &found) in best.iter_mut().zip(&*found) {
                    *best = found.max(*best);
                }
            }
            let cells = &self.table.yields[index(mover, opponents.first)..];
            for (cell, &yielded) in cells.iter().zip(&*best) {
                cell.store(yielded, Relaxed);
            }
            mover.number += 1;
        }
    }

    /// Writes the yield of `row_move` against each of the `opponents` into `found`.
    #[inline(always)]
    fn try_move(&self, mover: Row, row_move: RowMove, opponents: &RowGroup<'_>, found: &mut [u8]) {
        let Endgames { stones: in_play, yields, .. } = self.table;
        let yielded = |index: usize| yields[index].load(Relaxed);
        let their_stones = opponents.first.stones;
        let spilled = |spill: u8| &opponents.spilled[usize::from(spill)];
        match row_move {
            RowMove::Pass { row, spill } => {
                let replies = Cells::column(their_stones + spill, row);
                write_each(found, spilled(spill), |&other| in_play - yielded(replies.at(other)));
            }
            RowMove::ExtraTurn { row, spill, banked } => {
                let next = Cells::line(row, their_stones + spill);
                write_each(found, spilled(spill), |&other| banked + yielded(next.at(other)));
            }
            RowMove::OwnEmptyPit { row, row_after_capture, facing } => {
                write_each(found, &opponents.attacked[facing.index()], |other| {
                    let own = select_unpredictable(other.is_captured, row_after_capture, row);
                    in_play - yielded((other.line + own.number) as usize)
                });
            }
            RowMove::TheirPit { row, row_after_capture, last } => {
                let spill = last.index() as u8 + 1;
                let replies = Cells::column(their_stones + spill, row);
                // A capture takes the last stone, so the row is left as if one less had been dropped.
                let replies_to_capture = Cells::column(their_stones + spill - 1, row_after_capture);
                let others = opponents.rows.iter().zip(spilled(spill)).zip(spilled(spill - 1));
                write_each(found, others, |((before, &other), &other_after_capture)| {
                    let captured = replies_to_capture.at(other_after_capture);
                    let captures = before.pit(last) == 0;
                    in_play - yielded(select_unpredictable(captures, captured, replies.at(other)))
                });
            }
            RowMove::Irregular(pit) => write_each(found, opponents.rows, |&opponent| {
                self.yield_after(Position::new(mover, opponent), pit)
            }),
        }
    }

    /// The mover's yield after sowing `pit`.
    #[inline(always)]
    fn yield_after(&self, position: Position, pit: Pit) -> u8 {
        let yielded = |next| self.table.exact_yield(next).load(Relaxed);
        let step = position.step(pit, self.rules);
        match step.then {
            Then::Pass => position.in_play() - yielded(step.board.flipped()),
            Then::Again | Then::Over => step.board.mover().store() + yielded(step.board),
        }
    }

    /// Prepares `rows` to meet rows that have `other_stones`.
    fn group<'r>(&self, rows: &'r [Row], other_stones: u8) -> RowGroup<'r> {
        let index = |row| self.table.layout.row_index(row);
        let moves = |&row: &Row| Pit::ALL.map(|pit| self.row_move(row, pit));
        let spilled =
            |spill| rows.iter().map(|&row| index(after_spill(row, spill)).number).collect();
        let attack = |row: Row, pit| {
            let is_captured = self.rules == Rules::EmptyCapture || row.pit(pit) > 0;
            let line = Cells::line(index(row.without(pit)), other_stones - u8::from(is_captured));
            AttackedRow { line: line.at(0) as u32, is_captured }
        };
        RowGroup {
            rows,
            first: index(rows[0]),
            moves: rows.iter().map(moves).collect(),
            // A sowing banks a stone before it drops any in the other row.
            spilled: (0..other_stones).map(spilled).collect(),
            attacked: Pit::ALL.map(|pit| rows.iter().map(|&row| attack(row, pit)).collect()),
        }
    }

    /// Classifies a sowing by trying it against a row that has one stone in every pit.
    fn row_move(&self, mover: Row, pit: Pit) -> Option<RowMove> {
        if mover.pit(pit) == 0 {
            return None;
        }
        let index = |row| self.table.layout.row_index(row);
        let trial = Position::new(mover, Row::new([1; 6], 0));
        let step = trial.step(pit, self.rules);
        let after = step.board.mover();
        // The hollow of the last stone, counted from the opponent's A, if the sowing gets that far.
        let beyond_store = (pit.index() + usize::from(mover.pit(pit))).checked_sub(7);
        if let Some(Capture { at: Hollow::Own(last), .. }) = step.capture {
            let row = index(after.with_one_in(last));
            let regular = RowMove::OwnEmptyPit {
                row,
                row_after_capture: index(after),
                facing: last.facing(),
            };
            return Some(if beyond_store.is_some() { RowMove::Irregular(pit) } else { regular });
        }
        if self.rules == Rules::Avalanche && step.board.opponent() != trial.opponent() {
            return Some(RowMove::Irregular(pit));
        }

        let row = index(after);
        let banked = after.store();
        let spill = mover.in_pits() - after.in_pits() - banked;
        // An extra turn that empties the row is reported as the end of the game.
        if step.then == Then::Again || (step.then == Then::Over && spill == 0) {
            return Some(RowMove::ExtraTurn { row, spill, banked });
        }
        Some(match beyond_store.and_then(|index| Pit::ALL.get(index)) {
            Some(&last) if self.rules == Rules::EitherSide && after.pit(last.facing()) > 0 => {
                let row_after_capture = index(after.without(last.facing()));
                RowMove::TheirPit { row, row_after_capture, last }
            }
            _ => RowMove::Pass { row, spill },
        })
    }
}

/// `row` after the other player has dropped `spill` stones in it, from A onwards.
fn after_spill(row: Row, spill: u8) -> Row {
    let dropped_in = |pit: Pit| (spill + 5 - pit.index() as u8) / 6;
    Row::new(Pit::ALL.map(|pit| row.pit(pit) + dropped_in(pit)), 0)
}

#[inline(always)]
fn write_each<T>(
    found: &mut [u8],
    opponents: impl IntoIterator<Item = T>,
    yielded: impl Fn(T) -> u8,
) {
    for (found, opponent) in found.iter_mut().zip(opponents) {
        *found = yielded(opponent);
    }
}
