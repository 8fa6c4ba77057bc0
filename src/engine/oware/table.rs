//! Oware's transposition table, and a cache of evaluations.
//!
//! Whether a line ends by repetition depends on the path to it. So a proved value is reused only on
//! the same path, while an estimate is reused on any.

use super::value::{Depth, Value, Window, is_proved};
use crate::rules::{Pit, Position};

/// With this many entries the table takes 1.25 MB.
const MOST_ENTRIES: u64 = 1 << 16;
const ENTRIES_A_GUESS: usize = 4;

pub struct Table {
    entries: Vec<Option<Entry>>,
    /// The network's latest evaluations, with the hashes of their positions.
    guesses: Vec<(u64, Value)>,
}

/// The hash of a position, and the hash of its whole path since the last capture.
#[derive(Clone, Copy)]
pub struct Keys {
    position: u64,
    way: u64,
}

/// A pit, and what it is worth to its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub pit: Pit,
    pub value: Value,
}

/// The result of probing the table.
pub enum Recall {
    Nothing,
    /// The position must be searched, and this pit was best last time.
    Pit(Pit),
    Value(Value),
}

#[derive(Clone, Copy)]
struct Entry {
    way: u64,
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

impl Keys {
    /// `before` holds the previous position's keys, or is `None` after a capture.
    #[inline(always)]
    pub fn of(position: Position, before: Option<Self>) -> Self {
        let way = position.mixed(before.map_or(0, |keys| keys.way));
        Self { position: position.mixed(0), way }
    }

    fn check(self) -> u16 {
        (self.position >> 48) as u16
    }
}

impl Table {
    /// A table that suits a search of about this many `nodes`.
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = nodes.min(MOST_ENTRIES).next_power_of_two() as usize;
        let guesses = entries.div_ceil(ENTRIES_A_GUESS);
        Self { entries: vec![None; entries], guesses: vec![(0, 0); guesses] }
    }

    #[inline(always)]
    pub fn recall(&self, keys: Keys, depth: Depth, window: Window) -> Recall {
        let stored = self.entries[place(keys.position, &self.entries)];
        let Some(entry) = stored.filter(|entry| entry.check == keys.check()) else {
            return Recall::Nothing;
        };
        let holds_here =
            if is_proved(entry.value) { entry.way == keys.way } else { entry.depth >= depth };
        let is_enough = match entry.bound {
            Bound::AtLeast => entry.value >= window.beta,
            Bound::AtMost => entry.value <= window.alpha,
            Bound::Exactly => true,
        };
        if holds_here && is_enough { Recall::Value(entry.value) } else { Recall::Pit(entry.best) }
    }

    /// Stores the `best` move that a search to this `depth` and in this `window` found.
    #[inline(always)]
    pub fn keep(&mut self, keys: Keys, depth: Depth, window: Window, best: Choice) {
        let Choice { pit, value } = best;
        let bound = if value >= window.beta {
            Bound::AtLeast
        } else if value <= window.alpha {
            Bound::AtMost
        } else {
            Bound::Exactly
        };
        let entry = Entry { way: keys.way, check: keys.check(), value, bound, depth, best: pit };
        let place = place(keys.position, &self.entries);
        self.entries[place] = Some(entry);
    }

    /// The cached evaluation of `position`. `evaluate` is called only on a miss.
    #[inline(always)]
    pub fn guess(&mut self, position: Position, guess: impl FnOnce() -> Value) -> Value {
        let hash = position.mixed(0);
        let place = place(hash, &self.guesses);
        let (known_hash, value) = &mut self.guesses[place];
        if *known_hash != hash {
            *known_hash = hash;
            *value = guess();
        }
        *value
    }
}

/// The index for `hash`. The length of `slots` must be a power of two.
#[inline(always)]
fn place<T>(hash: u64, slots: &[T]) -> usize {
    hash as usize & (slots.len() - 1)
}
