//! Kalah for the heuristic search. A value is the mover's final margin, times [`STONE`].

use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;

use super::endgames::Endgames;
use crate::engine::heuristic::{
    self, Evaluator, Features, GameTree, Network, NextPosition, ScoredMove, SearchTable, Successor,
    Value,
};
use crate::engine::{Score, Verdict};
use crate::rules::{Pit, Position, Rules, Then};

/// The value of one stone of margin.
const STONE: Value = 32;

/// `examples/network.rs` writes these weights. The rule sets with captures are alike enough to
/// share a network, which is told the rule set.
static CAPTURE_NETWORK: LazyLock<Box<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("capture_weights.bin")));
static AVALANCHE_NETWORK: LazyLock<Box<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("avalanche_weights.bin")));

#[derive(Clone, Copy)]
pub struct KalahTree<'a> {
    pub rules: Rules,
    pub endgames: Endgames<'a>,
}

impl KalahTree<'_> {
    pub fn evaluator(self) -> Evaluator<'static, Self> {
        let is_avalanche = self.rules == Rules::Avalanche;
        Evaluator::new(self, if is_avalanche { &AVALANCHE_NETWORK } else { &CAPTURE_NETWORK })
    }

    /// The verdict of a search of about this many `nodes`.
    pub fn estimate(self, position: Position, nodes: u64) -> Verdict {
        match self.search(position, nodes) {
            Some(best) => as_verdict(position, best),
            None => Verdict { score: Score::Proved(position.swept().lead()), pits: Vec::new() },
        }
    }

    /// The mover's yield, as a search of about this many `nodes` estimates it.
    pub fn likely_yield(self, position: Position, nodes: u64) -> u8 {
        let best = self.search(position, nodes);
        best.map_or(position.mover().in_pits(), |best| nearest_yield(position, best.value))
    }

    /// The mover's yield, as the network estimates it without a search.
    pub fn expected_yield(self, position: Position) -> f32 {
        as_yield(position, self.evaluator().evaluate(position))
    }

    fn search(self, position: Position, nodes: u64) -> Option<ScoredMove> {
        let table = &mut SearchTable::for_nodes(nodes);
        heuristic::best(position, &[], self.evaluator(), table, &mut |spent| spent < nodes)
    }
}

/// Rounds a search's value to the nearest margin that the game can end with.
pub fn as_verdict(position: Position, best: ScoredMove) -> Verdict {
    let margin = value_of(position, nearest_yield(position, best.value));
    Verdict { score: Score::Estimated(margin), pits: vec![best.pit] }
}

/// The final margin, if the mover gets `yielded` of the stones in play and the opponent the rest.
pub fn value_of(position: Position, yielded: u8) -> i8 {
    position.lead() + yielded as i8 - (position.in_play() - yielded) as i8
}

fn nearest_yield(position: Position, value: Value) -> u8 {
    (as_yield(position, value).round() as u8).min(position.in_play())
}

fn as_yield(position: Position, value: Value) -> f32 {
    let margin = f32::from(value) / f32::from(STONE);
    (margin - f32::from(position.lead()) + f32::from(position.in_play())) / 2.0
}

impl GameTree for KalahTree<'_> {
    #[inline(always)]
    fn moves(self, position: Position) -> impl Iterator<Item = Pit> {
        position.moves()
    }

    #[inline(always)]
    fn successor(self, position: Position, pit: Pit, _: &[Position]) -> Successor {
        let step = position.step(pit, self.rules);
        if step.then == Then::Over {
            return Successor::Exact(self.baseline(step.board));
        }
        let is_extra_turn = step.then == Then::Again;
        let position = if is_extra_turn { step.board } else { step.board.flipped() };
        if position.in_play() <= self.endgames.stones() {
            let yielded = self.endgames.exact_yield(position).load(Relaxed);
            let value = STONE * Value::from(value_of(position, yielded));
            return Successor::Exact(if is_extra_turn { value } else { -value });
        }
        Successor::Next(NextPosition { position, is_extra_turn, is_irreversible: true })
    }

    /// The twelve pits, the total of each row, half the stones in play, and the rule set. The stores
    /// are left out, because they cannot change how the rest of the game goes.
    #[inline(always)]
    fn features(self, position: Position) -> Features {
        let mut counts = [0; _];
        counts[..6].copy_from_slice(&position.mover().counts());
        counts[6..12].copy_from_slice(&position.opponent().counts());
        counts[12] = position.mover().in_pits();
        counts[13] = position.opponent().in_pits();
        counts[14] = position.in_play() / 2;
        counts[15] = self.rules as u8;
        Features(counts)
    }

    #[inline(always)]
    fn baseline(self, position: Position) -> Value {
        STONE * Value::from(position.lead())
    }
}
