//! Alpha-beta search with the network's evaluation, under all of Oware's rules.
//!
//! Each node evaluates all its children, and searches the worse ones less deeply. A child that is
//! not searched still counts at its evaluation, so a win or a loss that the search finds is proved.

use std::cmp::{Ordering, Reverse};

use super::network::{self, Network};
use super::table::{Hashes, Probe, ScoredMove, SearchTable};
use super::value::{Depth, SOWING, Value, WIN, Window, is_proved};
use crate::engine::{Stopped, Watcher};
use crate::rules::oware::{self, OwareState};
use crate::rules::{Pit, Position, Then};

/// The watcher is called once in this many nodes, which take a few hundredths of a millisecond.
const NODES_PER_WATCH: u64 = 256;

/// Depth is capped because near the end of a game the tree is too small to use up a node limit.
const MAX_DEPTH: Depth = 120 * SOWING;

/// How a search evaluates positions at its horizon.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub network: &'a Network,
    /// Each evaluation gets a random error of up to this much, either way.
    pub noise: Value,
    /// The seed for that error.
    pub seed: u64,
    /// What a draw is worth to the player who is to move at the start.
    pub draw: Value,
}

impl Evaluator<'static> {
    /// The trained network, with no noise.
    pub fn trained() -> Self {
        Self { network: &network::TRAINED, noise: 0, seed: 0, draw: 0 }
    }
}

struct Search<'a, 'w> {
    evaluator: Evaluator<'a>,
    table: &'a mut SearchTable,
    watcher: &'a mut Watcher<'w>,
    /// The positions before the current one, back to the last capture before the root.
    path: Vec<Position>,
    /// The length of `path` at the root.
    start: usize,
    nodes: u64,
    next_watch: u64,
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    keys: Hashes,
    /// Where in the path the positions since the last capture begin.
    since_capture: usize,
}

/// A move, and its evaluation for the player who makes it.
#[derive(Clone, Copy)]
struct Child {
    pit: Pit,
    value: Value,
    /// The next position, or `None` if the move ends the game and its value is certain.
    next: Option<Position>,
    captures: bool,
}

/// The best pit, by iterative deepening until it is proved or `watcher` stops the search.
pub fn best(
    state: &OwareState,
    evaluator: Evaluator<'_>,
    table: &mut SearchTable,
    watcher: &mut Watcher<'_>,
) -> Option<ScoredMove> {
    let mut before = None;
    for &position in &state.earlier {
        before = Some(Hashes::of(position, before));
    }
    let position = state.position;
    let root = Node { position, keys: Hashes::of(position, before), since_capture: 0 };
    let path = state.earlier.clone();
    let start = path.len();
    Search { evaluator, table, watcher, path, start, nodes: 0, next_watch: NODES_PER_WATCH }
        .deepen(root)
}

impl Search<'_, '_> {
    fn deepen(&mut self, root: Node) -> Option<ScoredMove> {
        let pits = oware::moves(root.position);
        let mut children: Vec<Child> = pits.map(|pit| self.child(root, pit)).collect();
        children.sort_by_key(|child| Reverse(child.value));
        let mut depth = SOWING;
        while !is_proved(children.first()?.value) && depth < MAX_DEPTH && (self.watcher)(self.nodes)
        {
            depth += 2 * SOWING;
            let favourite = children[0].pit;
            if self.put_best_first(root, &mut children, depth).is_err() {
                break;
            }
            // If every pit loses, keep the slowest loss, which gives the opponent time to err.
            if children[0].value == -WIN {
                return Some(ScoredMove { pit: favourite, value: -WIN });
            }
        }
        Some(ScoredMove { pit: children[0].pit, value: children[0].value })
    }

    /// Searches the root's `children`. Even after a stop, the first is the best one known.
    fn put_best_first(
        &mut self,
        root: Node,
        children: &mut Vec<Child>,
        depth: Depth,
    ) -> Result<(), Stopped> {
        loop {
            children[0].value =
                self.search_child(root, children[0], depth - SOWING, Window::WHOLE)?;
            if children[0].value > -WIN || children.len() == 1 {
                break;
            }
            children.remove(0);
        }
        for index in 1..children.len() {
            let alpha = children[0].value;
            if alpha == WIN {
                break;
            }
            let value =
                self.search_reduced(root, children[index], depth, Window { alpha, beta: WIN })?;
            if value > alpha {
                children[index].value = value;
                children[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn search(&mut self, node: Node, depth: Depth, window: Window) -> Result<Value, Stopped> {
        let hint = match self.table.probe(node.keys, depth, window) {
            Probe::Value(value) => return Ok(value),
            Probe::Pit(pit) => Some(pit),
            Probe::Nothing => None,
        };
        self.watch()?;

        // A move whose evaluation beats beta by this margin is accepted without a search.
        let cutoff = window.beta + 2 * (depth - SOWING).max(0);
        let mut children = [Child { pit: Pit::A, value: 0, next: None, captures: false }; 6];
        let mut count = 0;
        for pit in oware::moves(node.position) {
            let child = self.child(node, pit);
            if child.value >= cutoff.min(WIN) {
                return Ok(child.value);
            }
            children[count] = child;
            count += 1;
        }
        let children = &mut children[..count];
        children
            .sort_by_key(|child| if Some(child.pit) == hint { Value::MIN } else { -child.value });

        let best = self.best_of(node, children, depth, window)?;
        self.table.store(node.keys, depth, window, best);
        Ok(best.value)
    }

    /// Searches `children`, which must be ordered with the most promising first.
    #[inline(always)]
    fn best_of(
        &mut self,
        node: Node,
        children: &[Child],
        depth: Depth,
        window: Window,
    ) -> Result<ScoredMove, Stopped> {
        let cost = if children.len() == 1 { SOWING / 2 } else { SOWING };
        let value = self.search_child(node, children[0], depth - cost, window)?;
        let mut best = ScoredMove { pit: children[0].pit, value };
        for &child in &children[1..] {
            if best.value >= window.beta {
                break;
            }
            let alpha = window.alpha.max(best.value);
            let value = self.search_reduced(node, child, depth, Window { alpha, ..window })?;
            if value > best.value {
                best = ScoredMove { pit: child.pit, value };
            }
        }
        Ok(best)
    }

    /// Searches a `child` at reduced depth, and again in full only if it beats `alpha`.
    #[inline(always)]
    fn search_reduced(
        &mut self,
        node: Node,
        child: Child,
        depth: Depth,
        window: Window,
    ) -> Result<Value, Stopped> {
        let shortfall = (window.alpha - child.value).max(0);
        let narrow = Window { beta: window.alpha + 1, ..window };
        let value = self.search_child(node, child, depth - 2 * SOWING - shortfall, narrow)?;
        if value <= window.alpha {
            return Ok(value);
        }
        self.search_child(node, child, depth - SOWING, window)
    }

    /// The value of `child` to its player, searched `depth` further.
    #[inline(always)]
    fn search_child(
        &mut self,
        node: Node,
        child: Child,
        depth: Depth,
        window: Window,
    ) -> Result<Value, Stopped> {
        let Some(position) = child.next.filter(|_| depth > 0) else { return Ok(child.value) };
        self.path.push(node.position);
        let next = if child.captures {
            Node { position, keys: Hashes::of(position, None), since_capture: self.path.len() }
        } else {
            Node { position, keys: Hashes::of(position, Some(node.keys)), ..node }
        };
        let value = self.search(next, depth, window.for_opponent());
        self.path.pop();
        Ok(-value?)
    }

    #[inline(always)]
    fn child(&mut self, node: Node, pit: Pit) -> Child {
        self.nodes += 1;
        let step = oware::step(node.position, pit, &self.path[node.since_capture..]);
        let captures = step.capture.is_some();
        if step.then == Then::Over {
            return Child { pit, value: self.result(step.board), next: None, captures };
        }
        let next = step.board.flipped();
        Child { pit, value: -self.evaluate(next), next: Some(next), captures }
    }

    /// What the final `board` is worth to the player who made the last sowing.
    fn result(&self, board: Position) -> Value {
        let is_starter = (self.path.len() - self.start).is_multiple_of(2);
        match board.lead().cmp(&0) {
            Ordering::Greater => WIN,
            Ordering::Less => -WIN,
            Ordering::Equal if is_starter => self.evaluator.draw,
            Ordering::Equal => -self.evaluator.draw,
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, position: Position) -> Value {
        let Evaluator { network, noise, seed, .. } = self.evaluator;
        self.table.evaluate(position, || {
            let random = i32::from(position.stable_hash(seed) as i16);
            let error = random * i32::from(noise) / i32::from(i16::MAX);
            let most = i32::from(WIN) - 1;
            (network::evaluate(network, position) + error).clamp(-most, most) as Value
        })
    }

    #[inline(always)]
    fn watch(&mut self) -> Result<(), Stopped> {
        if self.nodes < self.next_watch {
            return Ok(());
        }
        self.next_watch = self.nodes + NODES_PER_WATCH;
        if (self.watcher)(self.nodes) { Ok(()) } else { Err(Stopped) }
    }
}
