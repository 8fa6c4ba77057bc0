//! The games that Kalah's value networks learn from.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::endgames::Endgames;
use super::tree::KalahTree;
use crate::engine::heuristic::training::{self, Trainable};
use crate::rules::Rules::{Avalanche, EitherSide, EmptyCapture, Standard};
use crate::rules::{Position, Rules};

/// The stones in a pit at the start. Larger games need the network most, so they are dealt most.
const STONES: [u8; 6] = [3, 4, 5, 5, 6, 6];
const CAPTURE_RULES: [Rules; 4] = [Standard, Standard, EmptyCapture, EitherSide];

/// Trains the network that plays `rules`, and returns its weights' file.
///
/// The games use no endgame table, so the network also learns the positions that a table has.
pub fn train(rules: Rules, rounds: u16, on_round: impl FnMut(u16, f32)) -> Vec<u8> {
    training::train(KalahTree { rules, endgames: Endgames::NONE }, rounds, on_round)
}

impl Trainable for KalahTree<'_> {
    const RANDOM_MOVE_CHANCE: f64 = 0.12;

    fn deal(self, rng: &mut impl Rng) -> (Self, Position) {
        let rules = match self.rules {
            Avalanche => Avalanche,
            Standard | EmptyCapture | EitherSide => {
                *CAPTURE_RULES.choose(rng).expect("there are rule sets")
            }
        };
        let stones = *STONES.choose(rng).expect("there are sizes");
        let start = if rng.random() {
            Position::even_start(stones)
        } else {
            Position::random_start(stones, rng)
        };
        (Self { rules, ..self }, start)
    }

    fn expected_result(output: f32) -> f32 {
        output
    }

    fn for_opponent(result: f32) -> f32 {
        -result
    }
}
