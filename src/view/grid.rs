//! The upright board as rows of counts and marks, independent of how they are drawn.

use crate::game::{Board, Move};
use crate::rules::{BySide, Hollow, Pit, Side};

/// What the last turn did to a pit or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Lifted,
    Sown,
    Captured,
}

/// A pit or a store, as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub stones: u8,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridRow {
    Store(Side, Spot),
    /// This pit of blue's, and the one of red's that it faces.
    Pits(Pit, BySide<Spot>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pits: BySide<[Spot; 6]>,
    stores: BySide<Spot>,
}

impl Grid {
    pub const ROWS: usize = 8;

    pub fn of(board: Board) -> Self {
        let rows = board.rows();
        let spot = |stones| Spot { stones, mark: None };
        Self {
            pits: BySide::from_fn(|side| Pit::ALL.map(|pit| spot(rows[side].pit(pit)))),
            stores: BySide::from_fn(|side| spot(rows[side].store())),
        }
    }

    /// Marks everything that `turn` did. The turn must be the one that led to this board.
    pub fn with_marks(mut self, turn: &[Move]) -> Self {
        let Some(last) = turn.last() else { return self };
        let mover = last.side();
        let lifts = || turn.iter().flat_map(|mv| &mv.sowing.lifts);
        // Later marks overwrite earlier ones, so the order here is their priority.
        for lift in lifts() {
            self.spot(mover, lift.from).mark = Some(Mark::Lifted);
        }
        for hollow in lifts().flat_map(|lift| lift.sown()) {
            self.mark_sown(mover, hollow);
        }
        for mv in turn {
            self.spot(mover, Hollow::Own(mv.sowing.pit)).mark = Some(Mark::Lifted);
        }
        if let Some(capture) = last.sowing.capture {
            for hollow in capture.pits() {
                self.spot(mover, hollow).mark = Some(Mark::Captured);
            }
            self.mark_sown(mover, Hollow::Store);
        }
        let swept = last.swept().unwrap_or_default();
        for side in Side::BOTH.into_iter().filter(|&side| swept[side] > 0) {
            self.mark_sown(side, Hollow::Store);
        }
        self
    }

    /// Marks the pit that is about to be lifted.
    pub fn pointing_at(mut self, side: Side, pit: Pit) -> Self {
        self.spot(side, Hollow::Own(pit)).mark = Some(Mark::Lifted);
        self
    }

    /// The board at each moment of a move: every lift, every stone, and the capture.
    pub fn stone_by_stone(mv: &Move) -> Vec<Self> {
        let side = mv.side();
        let mut grid = Self::of(mv.before);
        let mut frames = Vec::new();
        for lift in &mv.sowing.lifts {
            *grid.spot(side, lift.from) = Spot { stones: 0, mark: Some(Mark::Lifted) };
            frames.push(grid.clone());
            for hollow in lift.sown() {
                let spot = grid.spot(side, hollow);
                *spot = Spot { stones: spot.stones + 1, mark: Some(Mark::Sown) };
                frames.push(grid.clone());
            }
        }
        if let Some(capture) = mv.sowing.capture {
            for hollow in capture.pits() {
                *grid.spot(side, hollow) = Spot { stones: 0, mark: Some(Mark::Captured) };
            }
            let store = grid.spot(side, Hollow::Store);
            *store = Spot { stones: store.stones + capture.stones, mark: Some(Mark::Sown) };
            frames.push(grid);
        }
        frames
    }

    fn mark_sown(&mut self, mover: Side, hollow: Hollow) {
        let spot = self.spot(mover, hollow);
        // An avalanche or the sweep may have emptied the pit again.
        if spot.stones > 0 {
            spot.mark = Some(Mark::Sown);
        }
    }

    fn spot(&mut self, mover: Side, hollow: Hollow) -> &mut Spot {
        match hollow {
            Hollow::Own(pit) => &mut self.pits[mover][pit.index()],
            Hollow::Store => &mut self.stores[mover],
            Hollow::Theirs(pit) => &mut self.pits[!mover][pit.index()],
        }
    }

    /// The rows from top to bottom. Blue sows down the left, and red up the right.
    pub fn rows(&self) -> Vec<GridRow> {
        let mut rows = vec![GridRow::Store(Side::Red, self.stores.red)];
        for pit in Pit::ALL {
            let blue = self.pits.blue[pit.index()];
            let red = self.pits.red[pit.facing().index()];
            rows.push(GridRow::Pits(pit, BySide { blue, red }));
        }
        rows.push(GridRow::Store(Side::Blue, self.stores.blue));
        rows
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::History;
    use crate::rules::Rulebook;
    use crate::rules::testing::{any_position, any_rules, seeded};

    fn spots(grid: &Grid) -> Vec<Spot> {
        [&grid.pits.blue[..], &grid.pits.red, &[grid.stores.blue, grid.stores.red]].concat()
    }

    fn stones(grid: &Grid) -> Vec<u8> {
        spots(grid).iter().map(|spot| spot.stones).collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn whatever_a_turn_has_changed_is_marked(position in any_position(72), rules in any_rules()) {
            let before = Board { position, mover: Side::Red, rulebook: Rulebook::Kalah(rules) };
            let mut line = History::from_board(before);
            while line.board().mover == Side::Red
                && let Some(pit) = line.board().position.moves().last()
            {
                line.sow(pit).unwrap();
            }
            if !line.board().position.is_over() {
                let after = Grid::of(line.board()).with_marks(line.moves());
                for (old, new) in spots(&Grid::of(before)).into_iter().zip(spots(&after)) {
                    prop_assert!(new.mark.is_some() || new.stones == old.stones);
                }
            }
        }

        #[test]
        fn the_last_frame_is_the_board_after_the_move(position in any_position(72), rules in any_rules()) {
            for pit in position.moves() {
                let before = Board { position, mover: Side::Red, rulebook: Rulebook::Kalah(rules) };
                let mv = Move { before, sowing: position.sow(pit, rules).unwrap() };
                if mv.sowing.sweep.is_none() {
                    let last = Grid::stone_by_stone(&mv).pop().unwrap();
                    prop_assert_eq!(stones(&last), stones(&Grid::of(mv.after())));
                }
            }
        }
    }
}
