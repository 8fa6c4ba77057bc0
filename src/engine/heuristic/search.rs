//! Alpha-beta search with the network's evaluation.
//!
//! Each node evaluates all its children, and searches the worse ones less deeply. A child that is
//! not searched still counts at its evaluation, so a win or a loss that the search finds is proved.

use std::cmp::Reverse;

use super::network::{self, Network};
use super::table::{Hashes, Probe, ScoredMove, SearchTable};
use super::value::{Depth, SOWING, Value, WIN, Window, is_proved};
use super::{GameTree, NextPosition, Successor};
use crate::engine::{Stopped, Watcher};
use crate::rules::{Pit, Position};

/// The watcher is called once in this many nodes, which take a few hundredths of a millisecond.
const NODES_PER_WATCH: u64 = 256;

/// Depth is capped because near the end of a game the tree is too small to use up a node limit.
const MAX_DEPTH: Depth = 120 * SOWING;

/// How a search evaluates positions at its horizon.
#[derive(Clone, Copy)]
pub struct Evaluator<'a, G> {
    pub game: G,
    pub network: &'a Network,
    /// Each evaluation gets a random error of up to this much, either way.
    pub noise: Value,
    /// The seed for that error.
    pub seed: u64,
    /// What a draw is worth to the player who is to move at the start.
    pub draw: Value,
}

impl<'a, G: GameTree> Evaluator<'a, G> {
    /// An evaluator with no noise.
    pub fn new(game: G, network: &'a Network) -> Self {
        Self { game, network, noise: 0, seed: 0, draw: 0 }
    }

    /// What `position` looks worth to its mover. That is never as much as a proved result.
    #[inline(always)]
    pub fn evaluate(self, position: Position) -> Value {
        let random = i32::from(position.stable_hash(self.seed) as i16);
        let error = random * i32::from(self.noise) / i32::from(i16::MAX);
        let known = i32::from(self.game.baseline(position));
        let guessed = network::evaluate(self.network, self.game.features(position));
        let most = i32::from(WIN) - 1;
        (known + guessed + error).clamp(-most, most) as Value
    }
}

/// An iterative deepening search, which its caller advances one iteration at a time.
pub struct Search<'a, G> {
    evaluator: Evaluator<'a, G>,
    table: &'a mut SearchTable,
    root: Node,
    /// The root's moves, the best known first.
    choices: Vec<Child>,
    depth: Depth,
    max_depth: Depth,
    /// The positions before the current one, back to the last irreversible move before the root.
    path: Vec<Position>,
    nodes: u64,
    next_watch: u64,
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    keys: Hashes,
    /// Where in the path the positions that could be repeated begin.
    first_repeatable: usize,
    /// What a draw is worth to the mover.
    draw: Value,
}

/// A move, and its evaluation for the player who makes it.
#[derive(Clone, Copy)]
struct Child {
    pit: Pit,
    value: Value,
    /// `None` if the move's value is exact.
    next: Option<NextPosition>,
}

/// The best pit, found by deepening until it is proved or `watcher` stops the search. It is `None`
/// if the game is over.
pub fn best<G: GameTree>(
    position: Position,
    earlier: &[Position],
    evaluator: Evaluator<'_, G>,
    table: &mut SearchTable,
    watcher: &mut Watcher<'_>,
) -> Option<ScoredMove> {
    let mut search = Search::new(position, earlier, evaluator, table)?;
    while !search.is_finished() && search.deepen(watcher).is_ok() {}
    Some(search.best())
}

impl<'a, G: GameTree> Search<'a, G> {
    /// Looks one sowing ahead. Returns `None` if the game is over.
    pub fn new(
        position: Position,
        earlier: &[Position],
        evaluator: Evaluator<'a, G>,
        table: &'a mut SearchTable,
    ) -> Option<Self> {
        let before = earlier.iter().fold(None, |before, &next| Some(Hashes::of(next, before)));
        let keys = Hashes::of(position, before);
        let root = Node { position, keys, first_repeatable: 0, draw: evaluator.draw };
        let mut search = Self {
            evaluator,
            table,
            root,
            choices: Vec::new(),
            depth: SOWING,
            max_depth: MAX_DEPTH,
            path: earlier.to_vec(),
            nodes: 0,
            next_watch: NODES_PER_WATCH,
        };
        let pits = evaluator.game.moves(position);
        search.choices = pits.map(|pit| search.child(root, pit)).collect();
        search.choices.sort_by_key(|child| Reverse(child.value));
        (!search.choices.is_empty()).then_some(search)
    }

    /// The same search, finished once it has looked this many `sowings` ahead.
    pub fn limited_to(self, sowings: u8) -> Self {
        Self { max_depth: MAX_DEPTH.min(SOWING * Depth::from(sowings)), ..self }
    }

    pub fn best(&self) -> ScoredMove {
        let Child { pit, value, .. } = self.choices[0];
        ScoredMove { pit, value }
    }

    /// The best pit and the play that is expected after it, as far as the table still has it.
    pub fn best_line(&mut self) -> Vec<Pit> {
        let Self { root: mut node, nodes, .. } = *self;
        let path_length = self.path.len();
        let mut child = self.choices[0];
        let mut line = vec![child.pit];
        while let Some(next) = child.next
            && line.len() < usize::from(self.sowings())
        {
            node = self.descend(node, next);
            let stored = self.table.best_pit(node.keys);
            // The stored pit may be another position's, so it counts only if it is legal here.
            let mut legal = self.evaluator.game.moves(node.position);
            let Some(pit) = legal.find(|&pit| Some(pit) == stored) else { break };
            child = self.child(node, pit);
            line.push(pit);
        }
        self.path.truncate(path_length);
        self.nodes = nodes;
        line
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How many sowings ahead the latest iteration looked, along its best line.
    pub fn sowings(&self) -> u8 {
        (self.depth / SOWING) as u8
    }

    /// Whether deepening cannot change the result.
    pub fn is_finished(&self) -> bool {
        is_proved(self.choices[0].value) || self.depth >= self.max_depth
    }

    /// Searches two sowings deeper. Even after a stop, [`Self::best`] is the best move known.
    pub fn deepen(&mut self, watcher: &mut Watcher<'_>) -> Result<(), Stopped> {
        if !watcher(self.nodes) {
            return Err(Stopped);
        }
        self.depth = self.max_depth.min(self.depth + 2 * SOWING);
        let favourite = self.choices[0];
        self.put_best_first(watcher)?;
        // If every pit loses, keep the slowest loss, which gives the opponent time to err.
        if self.choices[0].value == -WIN {
            self.choices[0] = Child { value: -WIN, ..favourite };
        }
        Ok(())
    }

    fn put_best_first(&mut self, watcher: &mut Watcher<'_>) -> Result<(), Stopped> {
        let Self { root, depth, .. } = *self;
        loop {
            let first = self.choices[0];
            self.choices[0].value =
                self.search_child(root, first, depth - SOWING, Window::WHOLE, watcher)?;
            if self.choices[0].value > -WIN || self.choices.len() == 1 {
                break;
            }
            self.choices.remove(0);
        }
        for index in 1..self.choices.len() {
            let alpha = self.choices[0].value;
            if alpha == WIN {
                break;
            }
            let window = Window { alpha, beta: WIN };
            let value = self.search_reduced(root, self.choices[index], depth, window, watcher)?;
            if value > alpha {
                self.choices[index].value = value;
                self.choices[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn search(
        &mut self,
        node: Node,
        depth: Depth,
        window: Window,
        watcher: &mut Watcher<'_>,
    ) -> Result<Value, Stopped> {
        let hint = match self.table.probe(node.keys, depth, window) {
            Probe::Value(value) => return Ok(value),
            Probe::Pit(pit) => Some(pit),
            Probe::Nothing => None,
        };
        self.watch(watcher)?;

        // A move whose evaluation beats beta by this margin is accepted without a search.
        let cutoff = window.beta + 2 * (depth - SOWING).max(0);
        let mut children = [Child { pit: Pit::A, value: 0, next: None }; 6];
        let mut count = 0;
        for pit in self.evaluator.game.moves(node.position) {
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

        let best = self.best_of(node, children, depth, window, watcher)?;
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
        watcher: &mut Watcher<'_>,
    ) -> Result<ScoredMove, Stopped> {
        let cost = if children.len() == 1 { SOWING / 2 } else { SOWING };
        let value = self.search_child(node, children[0], depth - cost, window, watcher)?;
        let mut best = ScoredMove { pit: children[0].pit, value };
        for &child in &children[1..] {
            if best.value >= window.beta {
                break;
            }
            let window = Window { alpha: window.alpha.max(best.value), ..window };
            let value = self.search_reduced(node, child, depth, window, watcher)?;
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
        watcher: &mut Watcher<'_>,
    ) -> Result<Value, Stopped> {
        let shortfall = (window.alpha - child.value).max(0);
        let reduced = depth - 2 * SOWING - shortfall;
        let narrow = Window { beta: window.alpha + 1, ..window };
        let value = self.search_child(node, child, reduced, narrow, watcher)?;
        if value <= window.alpha {
            return Ok(value);
        }
        self.search_child(node, child, depth - SOWING, window, watcher)
    }

    /// The value of `child` to its player, searched `depth` further.
    #[inline(always)]
    fn search_child(
        &mut self,
        node: Node,
        child: Child,
        depth: Depth,
        window: Window,
        watcher: &mut Watcher<'_>,
    ) -> Result<Value, Stopped> {
        let Some(next) = child.next.filter(|_| depth > 0) else { return Ok(child.value) };
        let (sign, window) =
            if next.is_extra_turn { (1, window) } else { (-1, window.for_opponent()) };
        let next = self.descend(node, next);
        let value = self.search(next, depth, window, watcher);
        self.path.pop();
        Ok(sign * value?)
    }

    /// Pushes `node` onto the path, and returns the node for its `next` position.
    #[inline(always)]
    fn descend(&mut self, node: Node, next: NextPosition) -> Node {
        let NextPosition { position, is_extra_turn, is_irreversible } = next;
        self.path.push(node.position);
        let (before, first_repeatable) = if is_irreversible {
            (None, self.path.len())
        } else {
            (Some(node.keys), node.first_repeatable)
        };
        let draw = if is_extra_turn { node.draw } else { -node.draw };
        Node { position, keys: Hashes::of(position, before), first_repeatable, draw }
    }

    #[inline(always)]
    fn child(&mut self, node: Node, pit: Pit) -> Child {
        self.nodes += 1;
        let evaluator = self.evaluator;
        let earlier = &self.path[node.first_repeatable..];
        match evaluator.game.successor(node.position, pit, earlier) {
            Successor::Exact(value) => Child { pit, value, next: None },
            Successor::Draw => Child { pit, value: node.draw, next: None },
            Successor::Next(next) => {
                let value =
                    self.table.evaluate(next.position, || evaluator.evaluate(next.position));
                let value = if next.is_extra_turn { value } else { -value };
                Child { pit, value, next: Some(next) }
            }
        }
    }

    #[inline(always)]
    fn watch(&mut self, watcher: &mut Watcher<'_>) -> Result<(), Stopped> {
        if self.nodes < self.next_watch {
            return Ok(());
        }
        self.next_watch = self.nodes + NODES_PER_WATCH;
        if watcher(self.nodes) { Ok(()) } else { Err(Stopped) }
    }
}
