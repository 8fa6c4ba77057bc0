//! A board, and how a game's first one is dealt.

use rand::{Rng, RngExt};

use super::Row;

/// A board seen from the player to move. It holds at most [`Position::MAX_STONES`].
///
/// Parse one from its notation: the mover's pits and store, then the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) mover: Row,
    pub(super) opponent: Row,
}

impl Position {
    /// The stones of the largest game, which starts with six in each pit.
    pub const MAX_STONES: u8 = 72;

    /// The start with `stones` in every pit.
    pub(crate) fn even_start(stones: u8) -> Self {
        Self::mirrored([stones; 6])
    }

    /// A random start with equal rows, no empty pit, and as many stones as the even start.
    pub(crate) fn random_start(stones: u8, rng: &mut impl Rng) -> Self {
        let mut pits = [1; 6];
        for _ in 0..6 * (stones - 1) {
            pits[rng.random_range(0..6)] += 1;
        }
        Self::mirrored(pits)
    }

    fn mirrored(pits: [u8; 6]) -> Self {
        let row = Row::new(pits, 0);
        Self::new(row, row)
    }

    pub(crate) fn new(mover: Row, opponent: Row) -> Self {
        let position = Self { mover, opponent };
        assert!(position.in_play() + mover.store() + opponent.store() <= Self::MAX_STONES);
        position
    }

    /// The row of the player to move.
    #[inline]
    pub const fn mover(self) -> Row {
        self.mover
    }

    /// The other player's row.
    #[inline]
    pub const fn opponent(self) -> Row {
        self.opponent
    }

    /// The stones in both rows' pits.
    #[inline]
    pub const fn in_play(self) -> u8 {
        Row(self.mover.0 + self.opponent.0).in_pits()
    }

    #[inline]
    pub(crate) const fn without_stores(self) -> Self {
        Self { mover: self.mover.without_store(), opponent: self.opponent.without_store() }
    }

    /// The mover's store minus the opponent's.
    #[inline]
    pub(crate) const fn lead(self) -> i8 {
        self.mover.store() as i8 - self.opponent.store() as i8
    }

    /// A well-mixed hash, which is the same on every host.
    #[inline]
    pub(crate) const fn stable_hash(self, seed: u64) -> u64 {
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

        let half = (self.mover.0 ^ seed).wrapping_mul(MULTIPLIER);
        let whole = (half ^ half >> 29 ^ self.opponent.0).wrapping_mul(MULTIPLIER);
        whole ^ whole >> 32
    }

    /// The board after each row's stones have gone to their owner's store.
    pub(crate) fn swept(mut self) -> Self {
        self.mover.sweep();
        self.opponent.sweep();
        self
    }

    /// The same board seen from the other player.
    #[inline]
    pub(crate) const fn flipped(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }
}
