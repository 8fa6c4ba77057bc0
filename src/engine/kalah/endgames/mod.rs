//! Endgame tables: the exact yield of every position with few stones in play, in a byte each.
//!
//! A position's *yield* is how many of the stones in play its mover gets with perfect play. A table
//! grows by one *layer*, or number of stones, at a time. Searches use the layers that are ready.

mod builder;
mod layout;

use std::sync::OnceLock;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU64};

use parking_lot::Mutex;

use super::memory::large_table;
use crate::rules::{Position, Rules};
use layout::{Layout, MAX_STONES, positions_below};

/// A layer is built once searches have spent a node for this many of its positions. Until then, it
/// would probably cost more time than it saves.
const POSITIONS_PER_NODE: u64 = 40;

pub struct EndgameTable {
    rules: Rules,
    capacity: u8,
    /// The most stones in play that it holds now.
    stones: AtomicU8,
    storage: OnceLock<Storage>,
    /// The nodes that searches have spent while the table was not full.
    nodes_spent: AtomicU64,
    /// This is held while a layer is built.
    growing: Mutex<()>,
}

struct Storage {
    layout: Layout,
    yields: Vec<AtomicU8>,
}

/// The layers of a table that were ready at one moment.
#[derive(Clone, Copy)]
pub struct Endgames<'a> {
    stones: u8,
    layout: &'a Layout,
    yields: &'a [AtomicU8],
}

impl EndgameTable {
    /// Avalanche's table is slower to fill, and a larger one would take longer than most searches.
    const MAX_AVALANCHE_STONES: u8 = 15;

    /// An empty table, which takes no memory until it grows.
    pub fn new(rules: Rules, capacity: u8) -> Self {
        Self {
            rules,
            capacity,
            stones: AtomicU8::new(0),
            storage: OnceLock::new(),
            nodes_spent: AtomicU64::new(0),
            growing: Mutex::new(()),
        }
    }

    /// The largest table that fits in `bytes`, and is worth building.
    pub fn within(rules: Rules, bytes: usize) -> Self {
        let most = if rules == Rules::Avalanche { Self::MAX_AVALANCHE_STONES } else { MAX_STONES };
        let capacity = (0..=most).rfind(|&stones| bytes_for(stones) <= bytes);
        Self::new(rules, capacity.unwrap_or(0))
    }

    /// The memory that the table takes once it is full.
    pub fn bytes(&self) -> usize {
        bytes_for(self.capacity)
    }

    /// The most stones in play that the table will ever hold.
    pub fn capacity(&self) -> u8 {
        self.capacity
    }

    /// Builds every layer that is missing, on this many `threads`.
    pub fn fill(&self, threads: usize) {
        let _growing = self.growing.lock();
        while let Some(stones) = self.next_layer() {
            self.build_layer(stones, threads);
        }
    }

    /// Counts a search's `nodes`. Returns whether it should pause for [`Self::grow`].
    pub fn charge(&self, nodes: u64) -> bool {
        if self.next_layer().is_none() {
            return false;
        }
        self.nodes_spent.fetch_add(nodes, Relaxed);
        self.due_layer().is_some() && !self.growing.is_locked()
    }

    /// Builds the layers that searches have paid for, unless another thread is building.
    pub fn grow(&self, threads: usize) {
        let Some(_growing) = self.growing.try_lock() else { return };
        while let Some(stones) = self.due_layer() {
            self.build_layer(stones, threads);
        }
    }

    fn next_layer(&self) -> Option<u8> {
        let next = self.stones.load(Acquire) + 1;
        (next <= self.capacity).then_some(next)
    }

    fn due_layer(&self) -> Option<u8> {
        let affordable = self.nodes_spent.load(Relaxed) * POSITIONS_PER_NODE;
        let size = |stones| positions_below(stones + 1) - positions_below(stones);
        self.next_layer().filter(|&stones| size(stones) as u64 <= affordable)
    }

    fn build_layer(&self, stones: u8, threads: usize) {
        let Storage { layout, yields } = self.storage.get_or_init(|| Storage {
            layout: Layout::new(self.capacity),
            yields: large_table(positions_below(self.capacity + 1)),
        });
        builder::fill_layer(self.rules, Endgames { stones, layout, yields }, threads);
        self.stones.store(stones, Release);
    }

    pub fn ready(&self) -> Endgames<'_> {
        let stones = self.stones.load(Acquire);
        match self.storage.get() {
            Some(Storage { layout, yields }) => Endgames { stones, layout, yields },
            None => Endgames::NONE,
        }
    }
}

impl<'a> Endgames<'a> {
    pub const NONE: Self = Self { stones: 0, layout: Layout::EMPTY, yields: &[] };

    /// Every position with at most this many stones in play is held.
    #[inline(always)]
    pub fn stones(self) -> u8 {
        self.stones
    }

    /// The yield of `position`, as a reference so that it can be prefetched.
    #[inline(always)]
    pub fn exact_yield(self, position: Position) -> &'a AtomicU8 {
        &self.yields[self.layout.index(position)]
    }
}

fn bytes_for(stones: u8) -> usize {
    positions_below(stones + 1) + Layout::bytes(stones)
}
