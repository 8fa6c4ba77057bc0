//! One player's half of the board.

use std::fmt;

use super::Pit;

/// Six pits and their store.
//
// Each hollow is one byte, with A in the lowest. No count passes 72, so adding two rows never
// carries from one byte into the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row(pub(super) u64);

const STORE_SHIFT: u32 = 48;
/// One stone in each pit.
const ONE_EACH: u64 = 0x0101_0101_0101;
/// The bits that hold the pits.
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

    #[inline]
    pub(crate) const fn counts(self) -> [u8; 6] {
        let [counts @ .., _, _] = self.0.to_le_bytes();
        counts
    }

    /// The stones in the store.
    #[inline]
    pub const fn store(self) -> u8 {
        (self.0 >> STORE_SHIFT) as u8
    }

    /// The stones in all six pits.
    #[inline]
    pub const fn in_pits(self) -> u8 {
        self.running_totals()[5]
    }

    /// The stones in A, in A and B, and so on up to all six.
    #[inline]
    pub(crate) const fn running_totals(self) -> [u8; 6] {
        // Each byte of the product is the sum of the bytes at and below it.
        Self(self.0.wrapping_mul(ONE_EACH)).counts()
    }

    #[inline]
    pub(crate) const fn without_store(self) -> Self {
        Self(self.0 & PITS)
    }

    pub(crate) fn without(mut self, pit: Pit) -> Self {
        self.take(pit);
        self
    }

    pub(crate) fn with_one_in(self, pit: Pit) -> Self {
        Self(self.without(pit).0 + (1 << (8 * pit.index())))
    }

    /// A 1 in the byte of each pit that has stones.
    #[inline]
    const fn occupied(self) -> u64 {
        // Adding 127 sets the top bit of every byte that is not 0.
        ((self.0 + 127 * ONE_EACH) >> 7) & ONE_EACH
    }

    /// The pits that have stones, A first.
    #[inline]
    pub(super) fn occupied_pits(self) -> impl Iterator<Item = Pit> {
        let mut remaining = self.occupied();
        std::iter::from_fn(move || {
            let pit = Pit::ALL.get(remaining.trailing_zeros() as usize / 8).copied();
            // This clears the lowest bit that is set.
            remaining &= remaining.wrapping_sub(1);
            pit
        })
    }

    #[inline]
    pub(crate) const fn empty_pits(self) -> u8 {
        6 - Self(self.occupied()).in_pits()
    }

    /// How many pits hold exactly enough stones to end in the store.
    #[inline]
    pub(crate) const fn extra_turn_pits(self) -> u8 {
        const STEPS_TO_STORE: Row = Row::new([6, 5, 4, 3, 2, 1], 0);

        // The exclusive or leaves 0 in each pit whose count is its distance from the store.
        Self(self.0 ^ STEPS_TO_STORE.0).empty_pits()
    }

    /// The most stones in a pit of `other` that one sowing, without a lap, could capture.
    #[inline]
    pub(crate) fn capture_threat(self, other: Self) -> u8 {
        // The other row is reversed, so that each byte holds the pit that faces ours.
        let facing = (other.0 & PITS).swap_bytes() >> 16;
        // Only the pits that face an empty one can be captured.
        let capturable = facing & !(self.occupied() * 0xff);
        let captured_by = |pit: Pit| match self.pit(pit) {
            0 => 0,
            stones => {
                let last_hollow = (pit.index() as u8 + stones).min(7);
                (capturable >> (8 * last_hollow)) as u8
            }
        };
        [Pit::A, Pit::B, Pit::C, Pit::D, Pit::E].map(captured_by).into_iter().fold(0, u8::max)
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

    /// Moves every stone to the store, and returns how many moved.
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
