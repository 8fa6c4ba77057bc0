//! One player's half of the board.

use std::fmt;

use super::Pit;

/// Six pits and their store.
//
// A byte a hollow, A lowest. No count passes 72, so adding rows never carries between bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row(pub(super) u64);

const STORE_SHIFT: u32 = 48;
const PITS: u64 = (1 << STORE_SHIFT) - 1;

impl Row {
    pub(crate) const fn new([a, b, c, d, e, f]: [u8; 6], store: u8) -> Self {
        Self(u64::from_le_bytes([a, b, c, d, e, f, store, 0]))
    }

    /// The stones in one pit.
    #[inline]
    pub const fn pit(self, pit: Pit) -> u8 {
        (self.0 >> (8 * pit.index())) as u8
    }

    /// The stones in the store.
    #[inline]
    pub const fn store(self) -> u8 {
        (self.0 >> STORE_SHIFT) as u8
    }

    /// The stones in all six pits.
    #[inline]
    pub const fn in_pits(self) -> u8 {
        // The product's sixth byte is the sum of the six below and at it.
        ((self.0 & PITS).wrapping_mul(0x0101_0101_0101) >> 40) as u8
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 & PITS == 0
    }

    #[inline]
    pub(super) fn take(&mut self, pit: Pit) -> u8 {
        let stones = self.pit(pit);
        self.0 &= !(0xff << (8 * pit.index()));
        stones
    }

    #[inline]
    pub(super) fn bank(&mut self, stones: u8) {
        self.0 += u64::from(stones) << STORE_SHIFT;
    }

    /// Moves every stone to the store, and says how many moved.
    #[inline]
    pub(super) fn sweep(&mut self) -> u8 {
        let stones = self.in_pits();
        self.0 &= !PITS;
        self.bank(stones);
        stones
    }
}

impl fmt::Debug for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
