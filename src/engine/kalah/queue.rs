//! The order in which a search tries a position's moves.

use crate::rules::Pit;

/// Up to six moves, returned in order of priority.
///
/// The moves are not sorted, because a search usually stops after the first one or two. Each entry
/// packs a priority above its pit's index, or is 0 for no move.
#[derive(Default)]
pub struct MoveQueue([u32; 6]);

impl MoveQueue {
    #[inline(always)]
    pub fn add(&mut self, pit: Pit, priority: u16) {
        self.0[pit.index()] = u32::from(priority) << 8 | pit.index() as u32;
    }
}

impl Iterator for MoveQueue {
    type Item = Pit;

    #[inline(always)]
    fn next(&mut self) -> Option<Pit> {
        let best = self.0.into_iter().max().filter(|&best| best > 0)?;
        let pit = Pit::ALL[usize::from(best as u8)];
        self.0[pit.index()] = 0;
        Some(pit)
    }
}
