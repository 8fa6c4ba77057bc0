//! The search's transposition table, and a cache of evaluations.
//!
//! Whether a line ends by repetition depends on the path to it. So a proved value is reused only on
//! the same path, while an estimate is reused on any.

use super::value::{Depth, Value, Window, is_proved};
use crate::rules::{Pit, Position};

/// With this many entries the table takes 1.25 MB.
const MAX_ENTRIES: u64 = 1 << 16;
const ENTRIES_PER_EVALUATION: usize = 4;

pub struct SearchTable {
    entries: Vec<Option<Entry>>,
    /// The network's latest evaluations, with the hashes of their positions.
    evaluations: Vec<(u64, Value)>,
}

/// The hash of a position, and the hash of its whole path since the last irreversible move.
#[derive(Clone, Copy)]
pub struct Hashes {
    position: u64,
    path: u64,
}

/// A pit, and what it is worth to its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredMove {
    pub pit: Pit,
    pub value: Value,
}

/// The result of probing the table.
pub enum Probe {
    Nothing,
    /// The position must be searched, and this pit was best last time.
    Pit(Pit),
    Value(Value),
}

#[derive(Clone, Copy)]
struct Entry {
    path: u64,
    /// The bits of the position's hash that the entry's index does not imply.
    check: u16,
    value: Value,
    bound: Bound,
    depth: Depth,
    best: Pit,
}

#[derive(Clone, Copy)]
enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

impl Hashes {
    /// `before` holds the previous position's keys, or is `None` after an irreversible move.
    #[inline(always)]
    pub fn of(position: Position, before: Option<Self>) -> Self {
        let path = position.stable_hash(before.map_or(0, |keys| keys.path));
        Self { position: position.stable_hash(0), path }
    }

    fn check(self) -> u16 {
        (self.position >> 48) as u16
    }
}

impl SearchTable {
    /// A table that suits a search of about this many `nodes`.
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = nodes.min(MAX_ENTRIES).next_power_of_two() as usize;
        let evaluations = entries.div_ceil(ENTRIES_PER_EVALUATION);
        Self { entries: vec![None; entries], evaluations: vec![(0, 0); evaluations] }
    }

    #[inline(always)]
    pub fn probe(&self, keys: Hashes, depth: Depth, window: Window) -> Probe {
        let Some(entry) = self.entry(keys) else { return Probe::Nothing };
        let holds_here =
            if is_proved(entry.value) { entry.path == keys.path } else { entry.depth >= depth };
        let is_enough = match entry.bound {
            Bound::AtLeast => entry.value >= window.beta,
            Bound::AtMost => entry.value <= window.alpha,
            Bound::Exactly => true,
        };
        if holds_here && is_enough { Probe::Value(entry.value) } else { Probe::Pit(entry.best) }
    }

    pub fn best_pit(&self, keys: Hashes) -> Option<Pit> {
        self.entry(keys).map(|entry| entry.best)
    }

    #[inline(always)]
    fn entry(&self, keys: Hashes) -> Option<Entry> {
        let stored = self.entries[index_for(keys.position, &self.entries)];
        stored.filter(|entry| entry.check == keys.check())
    }

    /// Stores the `best` move that a search to this `depth` and in this `window` found.
    #[inline(always)]
    pub fn store(&mut self, keys: Hashes, depth: Depth, window: Window, best: ScoredMove) {
        let ScoredMove { pit, value } = best;
        let bound = if value >= window.beta {
            Bound::AtLeast
        } else if value <= window.alpha {
            Bound::AtMost
        } else {
            Bound::Exactly
        };
        let entry = Entry { path: keys.path, check: keys.check(), value, bound, depth, best: pit };
        let index = index_for(keys.position, &self.entries);
        self.entries[index] = Some(entry);
    }

    /// The cached evaluation of `position`. `evaluate` is called only on a miss.
    #[inline(always)]
    pub fn evaluate(&mut self, position: Position, evaluate: impl FnOnce() -> Value) -> Value {
        let hash = position.stable_hash(0);
        let index = index_for(hash, &self.evaluations);
        let (known_hash, value) = &mut self.evaluations[index];
        if *known_hash != hash {
            *known_hash = hash;
            *value = evaluate();
        }
        *value
    }
}

/// The index for `hash`. The length of `slots` must be a power of two.
#[inline(always)]
fn index_for<T>(hash: u64, slots: &[T]) -> usize {
    hash as usize & (slots.len() - 1)
}
