//! The score in games between two players.

use crate::rules::{BySide, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub wins: BySide<u32>,
    pub draws: u32,
}

impl Series {
    pub fn games(self) -> u32 {
        self.wins.blue + self.wins.red + self.draws
    }

    /// With one more game, which has no `winner` if it was drawn.
    pub(super) fn after(mut self, winner: Option<Side>) -> Self {
        match winner {
            Some(side) => self.wins[side] += 1,
            None => self.draws += 1,
        }
        self
    }
}
