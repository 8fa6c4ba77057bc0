//! Seeded positions for the tests of every layer.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed};
use strum::VariantArray;

use super::{Position, Rules};

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(48),
        // The default is ChaCha, which is slow when proptest is built unoptimised.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Rules::VARIANTS)
}

/// Unfinished positions of up to `stones`, often heaped so that sowings lap the board.
pub fn any_position(stones: usize) -> impl Strategy<Value = Position> {
    let heap_size = prop_oneof![4 => 1..3_usize, 1 => 1..16_usize];
    let heaps = prop::collection::vec((0..14_usize, heap_size), 2..40);
    let deal = move |heaps: Vec<(usize, usize)>| {
        let mut counts = [0; 14];
        let drops = heaps.into_iter().flat_map(|(hollow, size)| std::iter::repeat_n(hollow, size));
        for hollow in drops.take(stones) {
            counts[hollow] += 1;
        }
        Position::from_counts(counts).unwrap()
    };
    heaps.prop_map(deal).prop_filter("the game is over", |position| !position.is_over())
}
