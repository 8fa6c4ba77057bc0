//! The upright board as rows. What a row looks like is up to a tile set.

use crate::game::{Board, Move};
use crate::rules::{BySide, Hollow, Pit, Side};

/// What the last sowing did to a hollow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Lifted,
    Sown,
    Captured,
}

/// A hollow as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub stones: u8,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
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

    /// Marks what `made` did, if it is the move that led to this board.
    pub fn marking(mut self, made: Option<&Move>) -> Self {
        let Some(made) = made else { return self };
        let mover = made.side();
        let sowing = &made.sowing;
        // Where two marks fall on one hollow, the later one stays.
        for hollow in sowing.lifts.iter().flat_map(|lift| lift.sown()) {
            self.mark_sown(mover, hollow);
        }
        self.spot(mover, Hollow::Own(sowing.pit)).mark = Some(Mark::Lifted);
        if let Some(capture) = sowing.capture {
            for hollow in capture.pits() {
                self.spot(mover, hollow).mark = Some(Mark::Captured);
            }
            self.mark_sown(mover, Hollow::Store);
        }
        self
    }

    /// Marks the pit that is about to be lifted.
    pub fn pointing_at(mut self, side: Side, pit: Pit) -> Self {
        self.spot(side, Hollow::Own(pit)).mark = Some(Mark::Lifted);
        self
    }

    /// The board at each moment of a move: every lift, every stone, and the capture.
    pub fn stone_by_stone(made: &Move) -> Vec<Self> {
        let side = made.side();
        let mut grid = Self::of(made.before);
        let mut frames = Vec::new();
        for lift in &made.sowing.lifts {
            *grid.spot(side, lift.from) = Spot { stones: 0, mark: Some(Mark::Lifted) };
            frames.push(grid.clone());
            for hollow in lift.sown() {
                let spot = grid.spot(side, hollow);
                *spot = Spot { stones: spot.stones + 1, mark: Some(Mark::Sown) };
                frames.push(grid.clone());
            }
        }
        if let Some(capture) = made.sowing.capture {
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
        spot.mark = if spot.stones > 0 { Some(Mark::Sown) } else { None };
    }

    fn spot(&mut self, mover: Side, hollow: Hollow) -> &mut Spot {
        match hollow {
            Hollow::Own(pit) => &mut self.pits[mover][pit.index()],
            Hollow::Store => &mut self.stores[mover],
            Hollow::Theirs(pit) => &mut self.pits[!mover][pit.index()],
        }
    }

    /// Top to bottom. Blue sows down the left, and red up the right.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Store(Side::Red, self.stores.red)];
        for pit in Pit::ALL {
            let blue = self.pits.blue[pit.index()];
            let red = self.pits.red[pit.facing().index()];
            rows.push(Row::Pits(pit, BySide { blue, red }));
        }
        rows.push(Row::Store(Side::Blue, self.stores.blue));
        rows
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{any_position, any_rules, seeded};

    fn stones(grid: &Grid) -> Vec<u8> {
        let pits = grid.pits.blue.iter().chain(&grid.pits.red);
        let stores = [&grid.stores.blue, &grid.stores.red];
        pits.chain(stores).map(|spot| spot.stones).collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_last_frame_is_the_board_after_the_move(position in any_position(72), rules in any_rules()) {
            for pit in position.moves() {
                let before = Board { position, mover: Side::Red };
                let made = Move { before, sowing: position.sow(pit, rules).unwrap() };
                if made.sowing.sweep.is_none() {
                    let last = Grid::stone_by_stone(&made).pop().unwrap();
                    prop_assert_eq!(stones(&last), stones(&Grid::of(made.after())));
                }
            }
        }
    }
}
