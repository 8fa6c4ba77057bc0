//! The exact search: a null-window alpha-beta that tests whether the mover's *yield* can reach a
//! target. The yield is how many of the stones in play the mover ends up with.
//!
//! Most of the time goes on cache misses. So each node prefetches all its children's table entries
//! at once, and tries to decide the test from them before it searches any.

use super::endgames::EndgameTable;
use super::memory::prefetch;
use super::ordering::{Features, Network, avalanche};
use super::transpositions::{Bounds, Entry, Slot, TranspositionTable};
use crate::engine::{Stopped, Watcher};
use crate::rules::{Pit, Position, Rules, Then};

/// The watcher is called once in this many nodes, which take a few milliseconds.
const NODES_PER_WATCH: u64 = 1 << 13;

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub ordering: &'a Network,
    pub endgames: &'a EndgameTable,
    /// A table that fits in a core's cache, for the many cheap positions near the endgame table.
    pub near: &'a TranspositionTable,
    pub shared: &'a TranspositionTable,
}

pub struct Search<'a> {
    rules: Rules,
    tables: Tables<'a>,
    watcher: &'a mut Watcher<'a>,
    observer: Option<&'a mut Observer<'a>>,
    nodes: u64,
}

/// A callback for every node, which may stop the search. Only the ordering's training uses one.
type Observer<'a> = dyn FnMut(SearchedNode) -> Result<(), Stopped> + 'a;

/// A node whose test is decided, and how many nodes below it that took.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "bench"), expect(dead_code))]
pub struct SearchedNode {
    pub position: Position,
    pub target: u8,
    pub is_reached: bool,
    pub nodes: u64,
}

/// Where a position's yield can be looked up. The memory has been prefetched.
#[derive(Clone, Copy)]
enum Source<'a> {
    Exact(&'a u8),
    Table(Slot<'a>),
}

/// The board after a move, from the mover's side. Its store holds only what the move banked.
#[derive(Clone, Copy)]
struct Child<'a> {
    board: Position,
    then: Then,
    source: Source<'a>,
}

impl<'a> Search<'a> {
    pub fn new(rules: Rules, tables: Tables<'a>, watcher: &'a mut Watcher<'a>) -> Self {
        Self { rules, tables, watcher, observer: None, nodes: 0 }
    }

    #[cfg(feature = "bench")]
    pub fn observed_by(self, observer: &'a mut Observer<'a>) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// The exact yield, found by MTD(f): repeated null-window tests, starting from an even share.
    pub fn exact_yield(&mut self, position: Position) -> Result<u8, Stopped> {
        if position.is_over() {
            return Ok(position.mover().in_pits());
        }
        let position = position.without_stores();
        let mut lower = 0;
        let mut upper = position.in_play();
        let mut guess = upper / 2 + 1;
        while lower < upper {
            let target = guess.clamp(lower + 1, upper);
            guess = self.test(position, self.source(position), target)?;
            if guess >= target {
                lower = guess;
            } else {
                upper = guess;
            }
        }
        Ok(lower)
    }

    /// Whether sowing `pit` yields at least `target`.
    pub fn reaches(&mut self, position: Position, pit: Pit, target: u8) -> Result<bool, Stopped> {
        let child = self.child(position.without_stores(), pit);
        if child.banked() >= target {
            return Ok(true);
        }
        let bound = self.test_child(&child, position.in_play(), target)?;
        Ok(bound >= target)
    }

    /// The highest yield that earlier searches have proved for the mover, and the pit that gets it.
    pub fn proved_lower_bound(&self, position: Position) -> Option<(u8, Pit)> {
        let Source::Table(slot) = self.source(position.without_stores()) else { return None };
        let Entry { bounds, best } = slot.read();
        Some((bounds.lower, best?))
    }

    /// Returns a lower bound on the yield if it reaches `target`, and otherwise an upper bound.
    fn test(&mut self, position: Position, source: Source<'a>, target: u8) -> Result<u8, Stopped> {
        let slot = match source {
            Source::Exact(&yielded) => return Ok(yielded),
            Source::Table(slot) => slot,
        };
        let Entry { bounds, best } = slot.read();
        if let Some(bound) = bounds.deciding(target) {
            return Ok(bound);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_WATCH) && !(self.watcher)(self.nodes) {
            return Err(Stopped);
        }
        let first_node = self.nodes;
        let (bound, reaching_pit) = self.try_moves(position, target, best)?;
        let entry = if reaching_pit.is_some() {
            Entry { bounds: Bounds { lower: bound, ..bounds }, best: reaching_pit }
        } else {
            Entry { bounds: Bounds { upper: bound, ..bounds }, best }
        };
        let nodes = self.nodes - first_node;
        slot.write(entry, nodes);
        if let Some(observer) = &mut self.observer {
            observer(SearchedNode { position, target, is_reached: bound >= target, nodes })?;
        }
        Ok(bound)
    }

    /// Bounds the yield, and names a pit that reaches `target` if one does. Tries `hint` first.
    #[inline(always)]
    fn try_moves(
        &mut self,
        position: Position,
        target: u8,
        hint: Option<Pit>,
    ) -> Result<(u8, Option<Pit>), Stopped> {
        let in_play = position.in_play();
        let placeholder = Child { board: position, then: Then::Over, source: Source::Exact(&0) };
        let mut children = [placeholder; 6];
        for pit in position.moves() {
            let child = self.child(position, pit);
            if child.banked() >= target {
                return Ok((child.banked(), Some(pit)));
            }
            children[pit.index()] = child;
        }

        let mut upper = 0;
        let mut undecided = MoveQueue::default();
        for pit in position.moves() {
            let child = &children[pit.index()];
            match child.known_bounds(in_play).deciding(target) {
                Some(bound) if bound >= target => return Ok((bound, Some(pit))),
                Some(bound) => upper = upper.max(bound),
                None if hint == Some(pit) => undecided.add(pit, u16::MAX),
                None => undecided.add(pit, self.priority(pit, child, target)),
            }
        }

        for pit in undecided {
            let bound = self.test_child(&children[pit.index()], in_play, target)?;
            if bound >= target {
                return Ok((bound, Some(pit)));
            }
            upper = upper.max(bound);
        }
        Ok((upper, None))
    }

    #[inline(always)]
    fn priority(&self, pit: Pit, child: &Child<'a>, target: u8) -> u16 {
        if self.rules == Rules::Avalanche {
            return avalanche::priority(pit, child.board, child.then, target);
        }
        self.tables.ordering.priority(Features::of(pit, child.board, child.then, target))
    }

    /// After an extra turn, the same player needs the rest of the target. After a pass, the test is
    /// whether the opponent can take enough to put the target out of reach.
    #[inline(always)]
    fn test_child(&mut self, child: &Child<'a>, in_play: u8, target: u8) -> Result<u8, Stopped> {
        let child_target =
            if child.then == Then::Pass { in_play - target + 1 } else { target - child.banked() };
        let bound = self.test(child.position(), child.source, child_target)?;
        Ok(child.parent_yield(bound, in_play))
    }

    #[inline(always)]
    fn child(&self, position: Position, pit: Pit) -> Child<'a> {
        let step = position.step(pit, self.rules);
        let mut child = Child { board: step.board, then: step.then, source: Source::Exact(&0) };
        if step.then != Then::Over {
            child.source = self.source(child.position());
        }
        child
    }

    #[inline(always)]
    fn source(&self, position: Position) -> Source<'a> {
        let Tables { endgames, near, shared, .. } = self.tables;
        if position.in_play() <= endgames.stones() {
            let yielded = endgames.exact_yield(position);
            prefetch(yielded);
            return Source::Exact(yielded);
        }
        let table = if position.in_play() <= near.stones() { near } else { shared };
        Source::Table(table.slot(position, self.rules))
    }
}

impl Child<'_> {
    #[inline(always)]
    fn banked(&self) -> u8 {
        self.board.mover().store()
    }

    #[inline(always)]
    fn position(&self) -> Position {
        let board = self.board.without_stores();
        if self.then == Then::Pass { board.flipped() } else { board }
    }

    /// The parent's yield by this move, given the yield of the child's mover.
    #[inline(always)]
    fn parent_yield(&self, yielded: u8, in_play: u8) -> u8 {
        if self.then == Then::Pass { in_play - yielded } else { self.banked() + yielded }
    }

    /// The bounds that the tables give on the parent's yield by this move.
    #[inline(always)]
    fn known_bounds(&self, in_play: u8) -> Bounds {
        let Bounds { lower, upper } = match self.source {
            Source::Exact(&yielded) => Bounds { lower: yielded, upper: yielded },
            Source::Table(slot) => slot.read().bounds,
        };
        let upper = upper.min(in_play - self.banked());
        // After a pass the bounds swap, since what the opponent gets the parent loses.
        let one_end = self.parent_yield(lower, in_play);
        let other_end = self.parent_yield(upper, in_play);
        Bounds { lower: one_end.min(other_end), upper: one_end.max(other_end) }
    }
}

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
        let best = self.0.iter().copied().fold(0, u32::max);
        if best == 0 {
            return None;
        }
        let pit = Pit::ALL[usize::from(best as u8)];
        self.0[pit.index()] = 0;
        Some(pit)
    }
}
