//! Fills an endgame table in one pass, each position after all the positions that it leads to.
//!
//! A sowing is computed once for the mover's row, and then applied to many opposing rows in a tight
//! loop, using lookup tables for its effect on them.

use std::cell::Cell;
use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Layout, RowIndex, distance_to_go};
use crate::engine::kalah::memory::large_table;
use crate::engine::kalah::rank::rows_below;
use crate::rules::{Capture, Hollow, Pit, Position, Row, Rules, Step, Then};

/// Builds the table for up to `stones` in play. Returns its layout, and each position's yield.
pub fn build(rules: Rules, stones: u8) -> (Layout, Vec<u8>) {
    let (layout, rows) = Layout::new(stones);
    let mut yields = large_table(Layout::positions(stones));
    let cells = Cell::from_mut(&mut yields[..]).as_slice_of_cells();
    let builder = TableBuilder::new(rules, &layout, &rows, cells);
    for in_play in 1..=stones {
        for fewer in 0..=in_play / 2 {
            builder.fill_split(in_play - fewer, fewer);
        }
    }
    (layout, yields)
}

/// One of the sowings that a row can make.
#[derive(Clone, Copy)]
enum RowMove {
    Known(Effect),
    /// An avalanche that reaches the other row, and so must be sown against each opposing row.
    Crossing(Pit),
}

/// What one sowing does, as far as the mover's row decides it.
#[derive(Clone, Copy)]
struct Effect {
    /// The mover's row afterwards, if nothing is captured.
    row: RowIndex,
    /// The stones dropped in the opponent's row.
    spill: u8,
    end: Landing,
}

/// Where the last stone of a sowing falls.
#[derive(Clone, Copy)]
enum Landing {
    Store { banked: u8 },
    EmptyPit { facing: Pit, row_after_capture: RowIndex },
    Elsewhere,
}

struct TableBuilder<'a> {
    rules: Rules,
    layout: &'a Layout,
    rows: &'a [Row],
    /// `spilled[stones][number]` is what a row becomes when that many stones are dropped in it.
    spilled: Vec<Vec<RowIndex>>,
    /// `emptied[pit][number]` is what a row becomes when that pit is captured.
    emptied: [Vec<RowIndex>; 6],
    yields: &'a [Cell<u8>],
}

impl<'a> TableBuilder<'a> {
    fn new(rules: Rules, layout: &'a Layout, rows: &'a [Row], yields: &'a [Cell<u8>]) -> Self {
        let spilled = |spill: u8| {
            let with_room = &rows[..rows_below(layout.stones() - spill + 1) as usize];
            with_room.iter().map(|&row| layout.row_index(after_spill(row, spill))).collect()
        };
        let emptied = |pit| rows.iter().map(|row| layout.row_index(row.without(pit))).collect();
        let spilled = (0..=layout.stones()).map(spilled).collect();
        Self { rules, layout, rows, spilled, emptied: Pit::ALL.map(emptied), yields }
    }

    /// Fills every position with `more` stones in one row and `fewer` in the other.
    ///
    /// A sowing that banks nothing keeps that split, and lowers the [`distance_to_go`] of the row
    /// that sowed. So the fuller rows are filled in bands of equal distance: first as movers, which
    /// needs only earlier bands, and then as opponents, which needs only that band.
    fn fill_split(&self, more: u8, fewer: u8) {
        let fuller = numbers(more);
        let emptier = numbers(fewer);
        if fewer == 0 {
            // The game is over, and the mover sweeps their own row.
            for &row in &self.rows[fuller] {
                self.yields_for_mover(row)[0].set(more);
            }
            return;
        }
        let replies: Vec<_> =
            self.rows[emptier.clone()].iter().map(|&row| (row, self.row_moves(row))).collect();
        let mut start = fuller.start;
        for band in self.rows[fuller].chunk_by(|&a, &b| distance_to_go(a) == distance_to_go(b)) {
            for &row in band {
                self.fill_run(row, &self.row_moves(row), emptier.clone(), more + fewer);
            }
            for (row, row_moves) in &replies {
                self.fill_run(*row, row_moves, start..start + band.len(), more + fewer);
            }
            start += band.len();
        }
    }

    /// Fills the positions of one `mover` against a range of `opponents`, given by their numbers.
    fn fill_run(
        &self,
        mover: Row,
        row_moves: &[Option<RowMove>; 6],
        opponents: Range<usize>,
        in_play: u8,
    ) {
        let best = &self.yields_for_mover(mover)[opponents.clone()];
        for &row_move in row_moves.iter().flatten() {
            match row_move {
                RowMove::Known(effect) => self.apply(effect, best, opponents.clone(), in_play),
                RowMove::Crossing(pit) => raise(best, &self.rows[opponents.clone()], |opponent| {
                    self.yield_after(Position::new(mover, opponent), pit)
                }),
            }
        }
    }

    #[inline(always)]
    fn apply(&self, effect: Effect, best: &[Cell<u8>], opponents: Range<usize>, in_play: u8) {
        let Effect { row, spill, end } = effect;
        let yielded = |mover: RowIndex, opponent: RowIndex| {
            self.yields[(mover.line + opponent.number) as usize].get()
        };
        let others = &self.spilled[usize::from(spill)][opponents];
        match end {
            Landing::Store { banked } => raise(best, others, |other| banked + yielded(row, other)),
            Landing::Elsewhere => raise(best, others, |other| in_play - yielded(other, row)),
            Landing::EmptyPit { facing, row_after_capture } => {
                let emptied = &self.emptied[facing.index()][..];
                let always_captures = self.rules == Rules::EmptyCapture;
                raise(best, others, |other| {
                    let after_capture = emptied[other.number as usize];
                    let captures = always_captures | (after_capture.number != other.number);
                    let own = select_unpredictable(captures, row_after_capture, row);
                    in_play - yielded(after_capture, own)
                });
            }
        }
    }

    /// The mover's yield after sowing `pit`.
    #[inline(always)]
    fn yield_after(&self, position: Position, pit: Pit) -> u8 {
        let yielded = |next| self.yields[self.layout.index(next)].get();
        let step = position.step(pit, self.rules);
        match step.then {
            Then::Pass => position.in_play() - yielded(step.board.flipped()),
            Then::Again | Then::Over => step.board.mover().store() + yielded(step.board),
        }
    }

    /// The choice of each pit that has stones.
    fn row_moves(&self, mover: Row) -> [Option<RowMove>; 6] {
        Pit::ALL.map(|pit| (mover.pit(pit) > 0).then(|| self.row_move(mover, pit)))
    }

    /// Finds a sowing's effect by trying it against a row that has one stone in every pit.
    fn row_move(&self, mover: Row, pit: Pit) -> RowMove {
        let trial = Position::new(mover, Row::new([1; 6], 0));
        let step = trial.step(pit, self.rules);
        if self.rules == Rules::Avalanche && step.board.opponent() != trial.opponent() {
            return RowMove::Crossing(pit);
        }
        RowMove::Known(self.move_effect(mover, step))
    }

    fn move_effect(&self, mover: Row, step: Step) -> Effect {
        let after = step.board.mover();
        let captured = step.capture.map_or(0, |capture| capture.stones);
        let banked = after.store() - captured;
        let row = self.layout.row_index(after);
        let kept = after.in_pits() + banked;
        if let Some(Capture { at: Hollow::Own(last), .. }) = step.capture {
            return Effect {
                row: self.layout.row_index(after.with_one_in(last)),
                spill: mover.in_pits() - kept - 1,
                end: Landing::EmptyPit { facing: last.facing(), row_after_capture: row },
            };
        }
        let spill = mover.in_pits() - kept;
        // An extra turn that empties the row is reported as the end of the game.
        let in_store = step.then == Then::Again || (step.then == Then::Over && spill == 0);
        let end = if in_store { Landing::Store { banked } } else { Landing::Elsewhere };
        Effect { row, spill, end }
    }

    fn yields_for_mover(&self, mover: Row) -> &[Cell<u8>] {
        &self.yields[self.layout.row_index(mover).line as usize..]
    }
}

/// `row` after the other player has dropped `spill` stones in it, from A onwards.
fn after_spill(row: Row, spill: u8) -> Row {
    let dropped_in = |pit: Pit| (spill + 5 - pit.index() as u8) / 6;
    Row::new(Pit::ALL.map(|pit| row.pit(pit) + dropped_in(pit)), 0)
}

/// The numbers of the rows with exactly `stones`.
fn numbers(stones: u8) -> Range<usize> {
    rows_below(stones) as usize..rows_below(stones + 1) as usize
}

/// Raises the `best` yield against each opposing row to that of one more sowing, if that is higher.
#[inline(always)]
fn raise<T: Copy>(best: &[Cell<u8>], opponents: &[T], yielded: impl Fn(T) -> u8) {
    for (best, &opponent) in best.iter().zip(opponents) {
        best.set(best.get().max(yielded(opponent)));
    }
}
