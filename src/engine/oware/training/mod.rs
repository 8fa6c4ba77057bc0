//! Trains the network from nothing but its own games. It is seeded, and so gives the same weights
//! each time.
//!
//! Each round plays games with the latest network, and then learns from the most recent examples.

mod learner;
mod self_play;

use std::collections::VecDeque;

use learner::Learner;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use self_play::{Example, SelfPlay};

const SEED: u64 = 48;
const GAMES_PER_ROUND: usize = 2_000;
const MAX_EXAMPLES: usize = 4_000_000;
const BATCHES_PER_ROUND: usize = 800;
const BATCH: usize = 2_048;

/// Returns the bytes of the weights' file. `on_round` gets each round's number and root-mean-square
/// error.
pub fn train(rounds: u16, mut on_round: impl FnMut(u16, f32)) -> Vec<u8> {
    let rng = &mut StdRng::seed_from_u64(SEED);
    let mut learner = Learner::new(rng);
    let mut examples = VecDeque::new();
    for round in 1..=rounds {
        // As the network improves, its searches grow and are trusted more, and its steps shrink.
        let progress = f32::from(round) / f32::from(rounds);
        let nodes = (5.0 + 600.0 * progress * progress) as u64;
        let hindsight = 0.6 + 0.4 * 8.0 / (7.0 + f32::from(round));
        let rate = 0.006 * (1.002 - progress);

        let seeds: Vec<u64> = (0..GAMES_PER_ROUND).map(|_| rng.random()).collect();
        examples.extend(SelfPlay { network: &learner.rounded(), nodes, hindsight }.games(&seeds));
        // Early examples come from a poor player, and are soon dropped.
        let kept = MAX_EXAMPLES.min(300_000 + 60_000 * usize::from(round));
        examples.drain(..examples.len().saturating_sub(kept));

        let mut squares = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let pick = |_| examples[rng.random_range(0..examples.len())];
            let batch: Vec<Example> = (0..BATCH).map(pick).collect();
            squares += learner.learn(&batch, rate);
        }
        on_round(round, (squares / BATCHES_PER_ROUND as f32).sqrt());
    }
    let mut network = learner.rounded();
    network.parts().into_iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect()
}
