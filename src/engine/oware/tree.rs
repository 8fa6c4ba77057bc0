//! Oware for the heuristic search. A value is the log of the mover's odds, times [`ONE`].

use std::sync::LazyLock;

use crate::engine::heuristic::{
    Evaluator, Features, GameTree, Network, NextPosition, ONE, Successor, Value, WIN, is_proved,
};
use crate::engine::{Scale, Score};
use crate::rules::{Pit, Position, Then, oware};

/// `examples/network.rs` writes these weights.
static NETWORK: LazyLock<Box<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

#[derive(Clone, Copy)]
pub struct OwareTree;

impl OwareTree {
    pub fn evaluator(self) -> Evaluator<'static, Self> {
        Evaluator::new(self, &NETWORK)
    }
}

impl GameTree for OwareTree {
    #[inline(always)]
    fn moves(self, position: Position) -> impl Iterator<Item = Pit> {
        oware::moves(position)
    }

    #[inline(always)]
    fn successor(self, position: Position, pit: Pit, earlier: &[Position]) -> Successor {
        let step = oware::step(position, pit, earlier);
        match (step.then, step.board.lead()) {
            (Then::Over, 0) => Successor::Draw,
            (Then::Over, lead) => Successor::Exact(WIN * Value::from(lead.signum())),
            (Then::Again | Then::Pass, _) => Successor::Next(NextPosition {
                position: step.board.flipped(),
                is_extra_turn: false,
                is_irreversible: step.capture.is_some(),
            }),
        }
    }

    /// The twelve pits, the two stores, and the total of each row.
    #[inline(always)]
    fn features(self, position: Position) -> Features {
        let mut counts = [0; _];
        counts[..14].copy_from_slice(&position.counts());
        counts[14] = position.mover().in_pits();
        counts[15] = position.opponent().in_pits();
        Features(counts)
    }

    #[inline(always)]
    fn baseline(self, _: Position) -> Value {
        0
    }
}

/// Converts a value to [`Scale::Chance`], whose two ends are kept for proved results.
pub fn score(value: Value) -> Score {
    let chance = logistic(f32::from(value) / ONE as f32);
    let above_even = (100.0 * chance).round() as i8 - Scale::SURE;
    if is_proved(value) {
        return Score::Proved(above_even);
    }
    Score::Estimated(above_even.clamp(1 - Scale::SURE, Scale::SURE - 1))
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[cfg(feature = "bench")]
impl crate::engine::heuristic::training::Trainable for OwareTree {
    const RANDOM_MOVE_CHANCE: f64 = 0.04;

    fn deal(self, _: &mut impl rand::Rng) -> (Self, Position) {
        (self, oware::OwareState::start().position)
    }

    fn expected_result(output: f32) -> f32 {
        logistic(output)
    }

    fn for_opponent(result: f32) -> f32 {
        1.0 - result
    }
}
