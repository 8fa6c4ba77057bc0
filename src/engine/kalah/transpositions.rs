//! The transposition table: bounds that searches have proved. Threads share it without locks.
//!
//! An entry is one atomic word that identifies its position exactly, so there are no false hits.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use strum::VariantArray;

use super::memory::{large_table, prefetch};
use super::rank::{rank, rows_below};
use crate::rules::{Pit, Position, Rules};

/// The part of a key that an entry holds. Its bucket implies the rest.
const TAG_BITS: u32 = 42;
const TAG: u64 = (1 << TAG_BITS) - 1;
const RULES_BITS: u32 = 2;
const _: () = assert!(Rules::VARIANTS.len() <= 1 << RULES_BITS);

pub struct TranspositionTable {
    /// The buckets, from `first` on. They are aligned by hand so that none straddles a cache line:
    /// every search makes a table, and glibc is bad at reusing memory that it had to align.
    words: Vec<AtomicU64>,
    first: usize,
    stones: u8,
    rank_bits: u32,
    key_bits: u32,
}

type Bucket = [AtomicU64; WAYS];
const WAYS: usize = 4;

/// The range that a yield is proved to lie in, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: u8,
    pub upper: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub bounds: Bounds,
    /// The pit that proved the lower bound.
    pub best: Option<Pit>,
}

/// Where one position's entry is, or would be.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    bucket: &'a Bucket,
    tag: u64,
}

impl Bounds {
    pub fn exactly(yielded: u8) -> Self {
        Self { lower: yielded, upper: yielded }
    }

    /// The bound that decides whether the yield reaches `target`, if either does.
    #[inline(always)]
    pub fn deciding(self, target: u8) -> Option<u8> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }
}

impl TranspositionTable {
    /// A table for positions with up to `stones` in play. For 72 stones it takes at least 2 MB.
    pub fn new(bytes: usize, stones: u8) -> Self {
        let rank_bits = rows_below(stones + 1).next_power_of_two().ilog2();
        let key_bits = TAG_BITS.max(2 * rank_bits + RULES_BITS);
        let buckets = (bytes / size_of::<Bucket>()).max(1 << (key_bits - TAG_BITS));
        let words: Vec<AtomicU64> = large_table(buckets * WAYS + WAYS - 1);
        let first = words.as_ptr().align_offset(size_of::<Bucket>());
        Self { words, first, stones, rank_bits, key_bits }
    }

    #[inline(always)]
    pub fn stones(&self) -> u8 {
        self.stones
    }

    /// Finds the slot of `position`, and starts fetching its memory.
    #[inline(always)]
    pub fn slot(&self, position: Position, rules: Rules) -> Slot<'_> {
        /// The multiplier is odd, so it scatters keys without merging any two.
        const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

        let rows = u64::from(rank(position.mover())) << self.rank_bits
            | u64::from(rank(position.opponent()));
        let key = (rows << RULES_BITS | rules as u64).wrapping_mul(SCATTER);
        // A bucket takes a run of at most 2^TAG_BITS keys, so their low bits tell them apart.
        let fraction = u128::from(key << (u64::BITS - self.key_bits));
        let (buckets, _) = self.words[self.first..].as_chunks();
        let index = (fraction * buckets.len() as u128) >> u64::BITS;
        let bucket: &Bucket = &buckets[index as usize];
        prefetch(bucket);
        Slot { bucket, tag: key & TAG }
    }
}

impl Slot<'_> {
    #[inline(always)]
    pub fn read(self) -> Entry {
        let mut found = 0;
        for word in self.words() {
            found = select_unpredictable(self.owns(word), word, found);
        }
        unpack(found)
    }

    /// Replaces the position's own entry, or else the one that took the fewest nodes to prove.
    #[inline(always)]
    pub fn write(self, entry: Entry, nodes: u64) {
        let worth = |word| if self.owns(word) { 0 } else { 1 + (word >> EFFORT) };
        let words = self.words();
        // Pack each index into the low bits of its word's worth, so that no branch is needed.
        let ranked = (0..WAYS).map(|index| worth(words[index]) << 8 | index as u64);
        let least_worth = ranked.min().unwrap_or(0);
        let effort = u64::from((nodes | 1).ilog2()).min(31);
        let victim = &self.bucket[least_worth as usize % WAYS];
        victim.store(self.tag | pack(entry) | effort << EFFORT, Relaxed);
    }

    #[inline(always)]
    fn words(self) -> [u64; WAYS] {
        self.bucket.each_ref().map(|word| word.load(Relaxed))
    }

    #[inline(always)]
    fn owns(self, word: u64) -> bool {
        word & TAG == self.tag
    }
}

// Where each field of an entry starts. The upper bound is inverted, so zero means no bounds.
const LOWER: u32 = TAG_BITS;
const UPPER: u32 = LOWER + 7;
const BEST: u32 = UPPER + 7;
const EFFORT: u32 = BEST + 3;
const _: () = assert!(EFFORT + 5 == u64::BITS);

#[inline(always)]
fn pack(Entry { bounds, best }: Entry) -> u64 {
    let best = best.map_or(0, |pit| pit.index() as u64 + 1);
    u64::from(bounds.lower) << LOWER | u64::from(!bounds.upper & 127) << UPPER | best << BEST
}

#[inline(always)]
fn unpack(word: u64) -> Entry {
    const PITS: [Option<Pit>; 8] = {
        use Pit::{A, B, C, D, E, F};
        [None, Some(A), Some(B), Some(C), Some(D), Some(E), Some(F), None]
    };
    let lower = (word >> LOWER) as u8 & 127;
    let upper = !(word >> UPPER) as u8 & 127;
    let best = PITS[(word >> BEST) as usize & 7];
    Entry { bounds: Bounds { lower, upper }, best }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::kalah::rank::rows_up_to;
    use crate::rules::testing::position;

    #[test]
    fn no_two_positions_share_a_bucket_and_a_tag_even_in_the_smallest_table() {
        let table = TranspositionTable::new(0, Position::MAX_STONES);
        let rows = rows_up_to(4);
        let mut seen = HashSet::new();
        for &mover in &rows {
            for &opponent in &rows {
                for &rules in Rules::VARIANTS {
                    let slot = table.slot(Position::new(mover, opponent), rules);
                    assert!(seen.insert((std::ptr::from_ref(slot.bucket), slot.tag)));
                }
            }
        }
    }

    #[test]
    fn an_entry_comes_back_whole_and_for_its_own_rules_only() {
        let table = TranspositionTable::new(0, Position::MAX_STONES);
        let slot = |rules| table.slot(position("71,0,0,0,0,0,0/0,0,0,0,0,1,0"), rules);
        let entry = Entry { bounds: Bounds { lower: 71, upper: 72 }, best: Some(Pit::F) };
        slot(Rules::Standard).write(entry, u64::MAX);
        assert_eq!(slot(Rules::Standard).read(), entry);
        assert_eq!(slot(Rules::Avalanche).read().bounds.deciding(1), None);
    }
}
