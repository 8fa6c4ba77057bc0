//! Trains a network on its own games alone. It is seeded, so the weights are the same each time.
//!
//! Each round plays games with the latest network, and then learns from the most recent examples.

mod learner;

use std::collections::VecDeque;
use std::num::NonZero;
use std::thread;

use learner::Learner;
use rand::rngs::ChaCha12Rng;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::{Evaluator, Features, GameTree, Network, ONE, SearchTable, Successor, Value, best};
use crate::rules::Position;

const SEED: u64 = 48;
const GAMES_PER_ROUND: usize = 2_000;
const MAX_EXAMPLES: usize = 4_000_000;
const BATCHES_PER_ROUND: usize = 800;
const BATCH: usize = 2_048;
/// Up to this many sowings at the start are random, so that no two games are alike.
const MAX_RANDOM_OPENING: usize = 8;

/// What self-play needs to know about a game, besides its tree.
pub trait Trainable: GameTree + Send + Sync {
    /// The chance of a random sowing after the opening. The search has to judge bad moves too.
    const RANDOM_MOVE_CHANCE: f64;

    /// The rules and the first position of one game.
    fn deal(self, rng: &mut impl Rng) -> (Self, Position);

    /// The mover's expected result, if a position's value is `output` times [`ONE`]. Training
    /// averages these results, and minimises their error.
    fn expected_result(output: f32) -> f32;

    /// The same expected result from the other side.
    fn for_opponent(result: f32) -> f32;
}

/// A position as the network sees it, and its mover's expected result.
#[derive(Clone, Copy)]
struct Example {
    features: Features,
    baseline: f32,
    result: f32,
}

/// Returns the weights' file. `on_round` gets each round's number and root-mean-square error.
pub fn train<G: Trainable>(game: G, rounds: u16, mut on_round: impl FnMut(u16, f32)) -> Vec<u8> {
    let rng = &mut ChaCha12Rng::seed_from_u64(SEED);
    let mut learner = Learner::new(G::expected_result, rng);
    let mut examples = VecDeque::new();
    for round in 1..=rounds {
        // As the network improves, its searches grow and are trusted more, and its steps shrink.
        let progress = f32::from(round) / f32::from(rounds);
        let nodes = (5.0 + 600.0 * progress * progress) as u64;
        let hindsight = 0.6 + 0.4 * 8.0 / (7.0 + f32::from(round));
        let rate = 0.006 * (1.002 - progress);

        let seeds: Vec<u64> = (0..GAMES_PER_ROUND).map(|_| rng.random()).collect();
        let network = &learner.rounded();
        examples.extend(SelfPlay { game, network, nodes, hindsight }.games(&seeds));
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

struct SelfPlay<'a, G> {
    game: G,
    network: &'a Network,
    /// About how many nodes each search takes.
    nodes: u64,
    /// How much of an example's result comes from later in the game, and not from its own search.
    hindsight: f32,
}

/// One sowing of a game.
struct Played {
    example: Example,
    was_best: bool,
    is_extra_turn: bool,
}

impl<G: Trainable> SelfPlay<'_, G> {
    /// Plays a game for each of the `seeds`. The result does not depend on the number of cores.
    fn games(&self, seeds: &[u64]) -> Vec<Example> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let play =
            |share: &[u64]| Vec::from_iter(share.iter().flat_map(|&seed| self.examples(seed)));
        thread::scope(|scope| {
            let shares = seeds.chunks(seeds.len().div_ceil(cores));
            let threads = Vec::from_iter(shares.map(|share| scope.spawn(move || play(share))));
            threads.into_iter().flat_map(|thread| thread.join().expect("no game fails")).collect()
        })
    }

    /// Plays a game, and moves each position's result towards that of the next.
    fn examples(&self, seed: u64) -> Vec<Example> {
        let mut sowings = self.play(seed);
        for index in (1..sowings.len()).rev() {
            let next = sowings[index].example.result;
            let Played { example, was_best, is_extra_turn } = &mut sowings[index - 1];
            // What follows a random move says nothing about the position before it.
            if *was_best {
                let later = if *is_extra_turn { next } else { G::for_opponent(next) };
                example.result += self.hindsight * (later - example.result);
            }
        }
        sowings.into_iter().map(|played| played.example).collect()
    }

    fn play(&self, seed: u64) -> Vec<Played> {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let (game, mut position) = self.game.deal(rng);
        let opening = rng.random_range(2..=MAX_RANDOM_OPENING);
        let evaluator = Evaluator::new(game, self.network);
        let table = &mut SearchTable::for_nodes(32 * self.nodes);
        let watcher = &mut |spent| spent < self.nodes;
        let mut earlier = Vec::new();
        let mut sowings = Vec::new();
        while let Some(best) = best(position, &earlier, evaluator, table, watcher) {
            let is_random = sowings.len() < opening || rng.random_bool(G::RANDOM_MOVE_CHANCE);
            let random_pit = game.moves(position).choose(rng).filter(|_| is_random);
            let pit = random_pit.unwrap_or(best.pit);
            let example = Example {
                features: game.features(position),
                baseline: as_output(game.baseline(position)),
                result: G::expected_result(as_output(best.value)),
            };
            let next = match game.successor(position, pit, &earlier) {
                Successor::Next(next) => Some(next),
                Successor::Exact(_) | Successor::Draw => None,
            };
            let is_extra_turn = next.is_some_and(|next| next.is_extra_turn);
            sowings.push(Played { example, was_best: pit == best.pit, is_extra_turn });

            let Some(next) = next else { break };
            earlier.push(position);
            if next.is_irreversible {
                earlier.clear();
            }
            position = next.position;
        }
        sowings
    }
}

fn as_output(value: Value) -> f32 {
    f32::from(value) / ONE as f32
}
