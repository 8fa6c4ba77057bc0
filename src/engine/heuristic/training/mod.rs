//! Trains the network on its own games alone. It is seeded, so the weights are the same each time.
//!
//! Each round plays games with the latest network, and then learns from the most recent examples.

mod learner;

use std::collections::VecDeque;
use std::num::NonZero;
use std::thread;

use learner::Learner;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::heuristic::network::Network;
use crate::engine::heuristic::search::{self, Evaluator};
use crate::engine::heuristic::table::SearchTable;
use crate::engine::heuristic::value::chance;
use crate::rules::Position;
use crate::rules::oware::{self, OwareState};

const SEED: u64 = 48;
const GAMES_PER_ROUND: usize = 2_000;
const MAX_EXAMPLES: usize = 4_000_000;
const BATCHES_PER_ROUND: usize = 800;
const BATCH: usize = 2_048;

/// Returns the weights' file. `on_round` gets each round's number and root-mean-square error.
pub fn train(rounds: u16, mut on_round: impl FnMut(u16, f32)) -> Vec<u8> {
    let rng = &mut ChaCha12Rng::seed_from_u64(SEED);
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

/// Up to this many sowings at the start are random, so that no two games are alike.
const MAX_RANDOM_OPENING: usize = 8;
/// The chance of a random sowing after that. The search has to judge bad moves as well as good.
const RANDOM_MOVE_CHANCE: f64 = 0.04;

/// A position, and its mover's expected score from 0 to 1.
#[derive(Clone, Copy)]
pub struct Example {
    pub position: Position,
    pub chance: f32,
}

pub struct SelfPlay<'a> {
    pub network: &'a Network,
    /// About how many nodes each search takes.
    pub nodes: u64,
    /// How much of an example's score comes from later in the game, and not from its own search.
    pub hindsight: f32,
}

impl SelfPlay<'_> {
    /// Plays a game for each of the `seeds`. The result does not depend on the number of cores.
    pub fn games(&self, seeds: &[u64]) -> Vec<Example> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let play = |share: &[u64]| Vec::from_iter(share.iter().flat_map(|&seed| self.game(seed)));
        thread::scope(|scope| {
            let shares = seeds.chunks(seeds.len().div_ceil(cores));
            let threads = Vec::from_iter(shares.map(|share| scope.spawn(move || play(share))));
            threads.into_iter().flat_map(|thread| thread.join().expect("no game fails")).collect()
        })
    }

    fn game(&self, seed: u64) -> Vec<Example> {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let opening = rng.random_range(2..=MAX_RANDOM_OPENING);
        let evaluator = Evaluator { network: self.network, noise: 0, seed, draw: 0 };
        let table = &mut SearchTable::for_nodes(32 * self.nodes);
        let mut state = OwareState::start();
        let mut examples = Vec::new();
        let mut was_best = Vec::new();
        while let Some(best) =
            search::best(&state, evaluator, table, &mut |spent| spent < self.nodes)
        {
            let position = state.position;
            let is_random = examples.len() < opening || rng.random_bool(RANDOM_MOVE_CHANCE);
            let random_pit = oware::moves(position).choose(rng).filter(|_| is_random);
            let pit = random_pit.unwrap_or(best.pit);
            examples.push(Example { position, chance: chance(best.value) });
            was_best.push(pit == best.pit);
            state.sow(pit).expect("the pit is one of the moves");
        }
        // What follows a random move says nothing about the position before it.
        for index in (1..examples.len()).rev().filter(|&index| was_best[index - 1]) {
            let later = 1.0 - examples[index].chance;
            let earlier = &mut examples[index - 1].chance;
            *earlier += self.hindsight * (later - *earlier);
        }
        examples
    }
}
