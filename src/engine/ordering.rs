//! Which move the exact search tries first. Nothing else matters as much to its speed.

use crate::rules::{Pit, Position, Then};

/// How likely a move is to settle the question cheaply, given the board after it. Never 0.
///
/// Extra turns come first, nearest the store first. The rest are ranked less by how good they are
/// than by how small they leave the tree: fewer stones in play, and fewer replies. The weights
/// were tuned on the node count of the 4-stone start, which a change of two can double.
#[inline(always)]
pub fn promise(pit: Pit, board: Position, then: Then) -> u16 {
    const EXTRA_TURN: u16 = 10_000;

    let (own, other) = (board.mover(), board.opponent());
    if then == Then::Again {
        return EXTRA_TURN + pit.index() as u16;
    }
    1 + 18 * u16::from(own.store())
        + 10 * u16::from(other.empty_pits())
        + 4 * u16::from(own.capture_threat(other))
        + 6 * u16::from(6 - other.extra_turn_pits())
        + 4 * u16::from(6 - own.empty_pits())
}

/// Up to six moves, handed out by falling promise. A cut-off usually comes before a sort would pay.
#[derive(Default)]
pub struct Queue([u32; 6]);

impl Queue {
    #[inline(always)]
    pub fn add(&mut self, pit: Pit, promise: u16) {
        self.0[pit.index()] = u32::from(promise) << 8 | pit.index() as u32;
    }
}

impl Iterator for Queue {
    type Item = Pit;

    #[inline(always)]
    fn next(&mut self) -> Option<Pit> {
        let best = self.0.into_iter().max().filter(|&best| best > 0)?;
        let pit = Pit::ALL[usize::from(best as u8)];
        self.0[pit.index()] = 0;
        Some(pit)
    }
}
