//! The exact search: a null-window alpha-beta that tests whether the mover's *yield* can reach a
//! target. The yield is how many of the stones in play the mover ends up with.
//!
//! Most of the time goes on cache misses. So each node prefetches all its children's table entries
//! at once, and tries to decide the test from them before it searches any.
//!
//! A *large* node has so many stones in play that its subtree pays for more care: the value network
//! helps to order its moves, and threads divide them among themselves.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::endgames::Endgames;
use super::memory::prefetch;
use super::ordering::{self, Features, Network, avalanche};
use super::threads::BusyNodes;
use super::transpositions::{Bounds, Entry, Slot, TranspositionTable};
use super::tree::KalahTree;
use crate::engine::{Stopped, Watcher};
use crate::rules::{Pit, Position, Rules, Then};

/// The watcher is called once in this many nodes, which take about a millisecond.
const NODES_PER_WATCH: u64 = 1 << 12;
/// A large node has at least this many more stones in play than the endgame table holds.
const LARGE_NODE_STONES: u8 = 13;
/// The size of the heuristic search that makes the first guess at a large position's yield.
const GUESS_NODES: u64 = 3_000;
/// The priority of a move that another thread is searching. No other move's is lower.
const DEFERRED: u16 = 1;

/// The yield of a finished game, whose stones are all in the stores.
static NOTHING: AtomicU8 = AtomicU8::new(0);

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub ordering: &'a Network,
    pub endgames: Endgames<'a>,
    /// A table that fits in a core's cache, for the many cheap positions near the endgame table.
    pub near: &'a TranspositionTable,
    pub shared: &'a TranspositionTable,
    /// `None` if no other thread is working on the same position.
    pub busy: Option<&'a BusyNodes>,
}

pub struct Search<'a> {
    rules: Rules,
    tables: Tables<'a>,
    watcher: &'a mut Watcher<'a>,
    observer: Option<&'a mut Observer<'a>>,
    nodes: u64,
    next_watch: u64,
    /// The slot and the target of each large node from the root down to the current one.
    path: Vec<(Slot<'a>, u8)>,
}

/// Why a test ended without a result.
#[derive(Clone, Copy)]
enum Interrupt {
    Stopped,
    /// Another thread has decided a test on this thread's path.
    Overtaken,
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
    Exact(&'a AtomicU8),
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
        Self {
            rules,
            tables,
            watcher,
            observer: None,
            nodes: 0,
            next_watch: NODES_PER_WATCH,
            path: Vec::new(),
        }
    }

    #[cfg(feature = "bench")]
    pub fn observed_by(self, observer: &'a mut Observer<'a>) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// The exact yield, found by MTD(f): repeated null-window tests, starting from a guess.
    pub fn exact_yield(&mut self, position: Position) -> Result<u8, Stopped> {
        if position.is_over() {
            return Ok(position.mover().in_pits());
        }
        let position = position.without_stores();
        let mut lower = 0;
        let mut upper = position.in_play();
        let mut guess = self.first_guess(position);
        while lower < upper {
            let target = guess.clamp(lower + 1, upper);
            guess = self
                .until_decided(|search| search.test(position, search.source(position), target))?;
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
        let bound =
            self.until_decided(|search| search.test_child(&child, position.in_play(), target))?;
        Ok(bound >= target)
    }

    fn first_guess(&self, position: Position) -> u8 {
        if self.is_large(position.in_play()) {
            self.tree().likely_yield(position, GUESS_NODES)
        } else {
            position.in_play() / 2 + 1
        }
    }

    /// Restarts an overtaken `test`. That is cheap, since the tables lead back to the open nodes.
    fn until_decided(
        &mut self,
        test: impl Fn(&mut Self) -> Result<u8, Interrupt>,
    ) -> Result<u8, Stopped> {
        loop {
            match test(self) {
                Ok(bound) => return Ok(bound),
                Err(Interrupt::Stopped) => return Err(Stopped),
                Err(Interrupt::Overtaken) => {}
            }
        }
    }

    /// Returns a lower bound on the yield if it reaches `target`, and otherwise an upper bound.
    fn test(
        &mut self,
        position: Position,
        source: Source<'a>,
        target: u8,
    ) -> Result<u8, Interrupt> {
        let slot = match source {
            Source::Exact(yielded) => return Ok(yielded.load(Relaxed)),
            Source::Table(slot) => slot,
        };
        let Entry { bounds, best } = slot.read();
        if let Some(bound) = bounds.deciding(target) {
            return Ok(bound);
        }
        self.nodes += 1;
        if self.nodes >= self.next_watch {
            self.watch()?;
        }
        let first_node = self.nodes;
        let (bound, reaching_pit) = if self.is_large(position.in_play()) {
            self.try_moves_of_large(position, slot, target, best)?
        } else {
            self.try_moves::<false>(position, target, best)?
        };
        let entry = if reaching_pit.is_some() {
            Entry { bounds: Bounds { lower: bound, ..bounds }, best: reaching_pit }
        } else {
            Entry { bounds: Bounds { upper: bound, ..bounds }, best }
        };
        let nodes = self.nodes - first_node;
        slot.write(entry, nodes);
        if let Some(observer) = &mut self.observer {
            let node = SearchedNode { position, target, is_reached: bound >= target, nodes };
            observer(node).or(Err(Interrupt::Stopped))?;
        }
        Ok(bound)
    }

    #[cold]
    fn watch(&mut self) -> Result<(), Interrupt> {
        self.next_watch = self.nodes + NODES_PER_WATCH;
        if !(self.watcher)(self.nodes) {
            return Err(Interrupt::Stopped);
        }
        let is_decided =
            |&(slot, target): &(Slot<'_>, u8)| slot.read().bounds.deciding(target).is_some();
        if self.path.iter().any(is_decided) {
            return Err(Interrupt::Overtaken);
        }
        Ok(())
    }

    /// Like [`Self::try_moves`], but tells the other threads meanwhile that this node is taken.
    #[inline(never)]
    fn try_moves_of_large(
        &mut self,
        position: Position,
        slot: Slot<'a>,
        target: u8,
        hint: Option<Pit>,
    ) -> Result<(u8, Option<Pit>), Interrupt> {
        let _claim = self.tables.busy.map(|busy| busy.claim(position));
        self.path.push((slot, target));
        let found = self.try_moves::<true>(position, target, hint);
        self.path.pop();
        found
    }

    /// Bounds the yield, and names a pit that reaches `target` if one does. Tries `hint` first.
    #[inline(always)]
    fn try_moves<const IS_LARGE: bool>(
        &mut self,
        position: Position,
        target: u8,
        hint: Option<Pit>,
    ) -> Result<(u8, Option<Pit>), Interrupt> {
        let in_play = position.in_play();
        let placeholder =
            Child { board: position, then: Then::Over, source: Source::Exact(&NOTHING) };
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
                None => undecided.add(pit, self.priority::<IS_LARGE>(pit, child, target)),
            }
        }

        // The first move usually decides the test, so all threads search it together.
        let mut is_first = true;
        let mut was_deferred = [false; 6];
        while let Some(pit) = undecided.next() {
            let child = &children[pit.index()];
            if IS_LARGE && !is_first && !was_deferred[pit.index()] && self.is_taken(child) {
                was_deferred[pit.index()] = true;
                undecided.add(pit, DEFERRED);
                continue;
            }
            is_first = false;
            let bound = self.test_child(child, in_play, target)?;
            if bound >= target {
                return Ok((bound, Some(pit)));
            }
            upper = upper.max(bound);
        }
        Ok((upper, None))
    }

    #[inline(always)]
    fn priority<const IS_LARGE: bool>(&mut self, pit: Pit, child: &Child<'a>, target: u8) -> u16 {
        if self.rules == Rules::Avalanche {
            return avalanche::priority(pit, child.board, child.then, target, &mut self.nodes);
        }
        let priority =
            self.tables.ordering.priority(Features::of(pit, child.board, child.then, target));
        if IS_LARGE { ordering::adjusted(priority, self.slack(child, target)) } else { priority }
    }

    /// By how many stones the value network expects `child` to pass `target`.
    fn slack(&self, child: &Child<'a>, target: u8) -> f32 {
        let stones = self.tree().expected_yield(child.position());
        let in_play = f32::from(child.board.in_play());
        let later = if child.then == Then::Pass { in_play - stones } else { stones };
        f32::from(child.banked()) + later - (f32::from(target) - 0.5)
    }

    #[inline(always)]
    fn is_large(&self, in_play: u8) -> bool {
        in_play >= self.tables.endgames.stones() + LARGE_NODE_STONES
    }

    fn is_taken(&self, child: &Child<'a>) -> bool {
        self.tables.busy.is_some_and(|busy| busy.contains(child.position()))
    }

    fn tree(&self) -> KalahTree<'a> {
        KalahTree { rules: self.rules, endgames: self.tables.endgames }
    }

    /// After an extra turn, the same player needs the rest of the target. After a pass, the test is
    /// whether the opponent can take enough to put the target out of reach.
    #[inline(always)]
    fn test_child(&mut self, child: &Child<'a>, in_play: u8, target: u8) -> Result<u8, Interrupt> {
        let child_target =
            if child.then == Then::Pass { in_play - target + 1 } else { target - child.banked() };
        let bound = self.test(child.position(), child.source, child_target)?;
        Ok(child.parent_yield(bound, in_play))
    }

    #[inline(always)]
    fn child(&self, position: Position, pit: Pit) -> Child<'a> {
        let step = position.step(pit, self.rules);
        let mut child =
            Child { board: step.board, then: step.then, source: Source::Exact(&NOTHING) };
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
            Source::Exact(yielded) => Bounds::exactly(yielded.load(Relaxed)),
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
