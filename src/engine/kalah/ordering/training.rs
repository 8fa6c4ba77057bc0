//! Trains the network from nothing. Each round searches with the last round's weights, and then
//! fits new ones to every sample so far. It is seeded, and uses nothing but the solver.

use std::cmp::Reverse;
use std::{array, thread};

use rand::rngs::ChaCha12Rng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{FEATURES, Features, Network, UNITS, VALUES, Weights};
use crate::engine::Stopped;
use crate::engine::kalah::endgames::{EndgameTable, Endgames};
use crate::engine::kalah::search::{Search, SearchedNode, Tables};
use crate::engine::kalah::transpositions::TranspositionTable;
use crate::rules::{Pit, Position, Rules};

/// How many starts each round searches. Early rounds are short, since their searches are slow.
const ROUNDS: [u64; 4] = [50, 200, 600, 1500];
const THREADS: u64 = 2;
/// The size of the endgame table that the bot builds with its default memory.
const ENDGAME_STONES: u8 = 19;

const EPOCHS: u8 = 8;
const LEARNING_RATE: f32 = 0.006;
/// In the training target, a move's probability falls with this power of its cost.
const STRICTNESS: f32 = 4.0;
/// A weight is multiplied by this before it is rounded to a byte.
const SCALE: f32 = 64.0;

/// After each round, `on_round` is called with the number of samples so far.
pub fn train(mut on_round: impl FnMut(usize)) -> Weights {
    let table = EndgameTable::new(Rules::Standard, ENDGAME_STONES);
    table.fill(THREADS as usize);
    let endgames = table.ready();
    let mut samples = Vec::new();
    let mut weights = [0; _];
    let mut searched = 0;
    for starts in ROUNDS {
        let network = &Network::new(&weights);
        let seeds = searched..searched + starts;
        let share = |thread| {
            let own = seeds.clone().filter(|seed| seed % THREADS == thread);
            own.flat_map(|seed| gather(endgames, network, seed)).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let threads: Vec<_> =
                (0..THREADS).map(|thread| scope.spawn(move || share(thread))).collect();
            for thread in threads {
                samples.extend(thread.join().expect("a search panicked"));
            }
        });
        searched += starts;
        weights = Model::trained_on(&mut samples).rounded();
        on_round(samples.len());
    }
    weights
}

/// The network, in floating point.
struct Model([[[f32; UNITS]; VALUES]; FEATURES]);

impl Model {
    fn trained_on(samples: &mut [Sample]) -> Self {
        let rng = &mut ChaCha12Rng::seed_from_u64(0);
        let mut units = |_| array::from_fn(|_| rng.random_range(-0.05..0.05));
        let mut model = Self(array::from_fn(|_| array::from_fn(&mut units)));
        for epochs_left in (1..=EPOCHS).rev() {
            samples.shuffle(rng);
            let rate = LEARNING_RATE * f32::from(epochs_left) / f32::from(EPOCHS);
            for sample in samples.iter() {
                model.learn(sample, rate);
            }
        }
        model
    }

    /// A step of gradient descent on the cross-entropy between the ideal choice and the model's.
    fn learn(&mut self, Sample(moves): &Sample, rate: f32) {
        let sums: Vec<_> = moves.iter().map(|&(features, _)| self.sums(features)).collect();
        let priority =
            |sums: &[f32; UNITS]| (0..UNITS).map(|unit| sign(unit) * sums[unit].max(0.0)).sum();
        let chosen = softmax(sums.iter().map(priority).collect());
        let ideal = softmax(moves.iter().map(|(_, regret)| -STRICTNESS * regret).collect());
        for (at, &(features, _)) in moves.iter().enumerate() {
            let step = rate * (ideal[at] - chosen[at]);
            let steps: [f32; UNITS] =
                array::from_fn(|unit| if sums[at][unit] > 0.0 { step * sign(unit) } else { 0.0 });
            for (feature, value) in features.iter() {
                add(&mut self.0[feature][value], &steps);
            }
        }
    }

    fn sums(&self, features: Features) -> [f32; UNITS] {
        let mut sums = [0.0; UNITS];
        for (feature, value) in features.iter() {
            add(&mut sums, &self.0[feature][value]);
        }
        sums
    }

    fn rounded(&self) -> Weights {
        let weights = self.0.as_flattened().as_flattened();
        array::from_fn(|at| ((weights[at] * SCALE).round() as i8).cast_unsigned())
    }
}

fn sign(unit: usize) -> f32 {
    if unit < UNITS / 2 { 1.0 } else { -1.0 }
}

fn add(sums: &mut [f32; UNITS], terms: &[f32; UNITS]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

fn softmax(scores: Vec<f32>) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = scores.iter().map(|score| (score - top).exp());
    let total: f32 = odds.clone().sum();
    odds.map(|odds| odds / total).collect()
}

/// The most nodes under a sampled position, since trying every move of a larger one would be too
/// slow. Smaller positions are sampled in proportion to their nodes.
const MAX_SAMPLE_NODES: u64 = 2000;
/// The node limit for one start, so that no single position dominates the samples.
const NODES_PER_START: u64 = 1_000_000;
/// A move's cost is capped at this many times the cheapest move's.
const MAX_COST_RATIO: u64 = 5;

/// The moves of one position, each with the logarithm of its cost divided by the cheapest move's.
pub struct Sample(pub Vec<(Features, f32)>);

/// Searches a seeded position from early in a standard game, and samples positions under it.
pub fn gather(endgames: Endgames<'_>, ordering: &Network, seed: u64) -> Vec<Sample> {
    let rng = &mut ChaCha12Rng::seed_from_u64(seed);
    let start = early_position(rng);
    let mut choices = Vec::new();
    let mut sample = |node: SearchedNode| {
        let is_choice = node.is_reached && node.position.moves().count() > 1;
        if is_choice {
            let threshold = rng.random_range(0..2 * MAX_SAMPLE_NODES).max(2);
            if (threshold..MAX_SAMPLE_NODES).contains(&node.nodes) {
                choices.push(node);
            }
        }
        Ok(())
    };
    let table = &TranspositionTable::new(8 << 20, Position::MAX_STONES);
    let tables = Tables { endgames, ordering, near: table, shared: table, busy: None };
    let mut watcher = |nodes| nodes < NODES_PER_START;
    let mut search = Search::new(Rules::Standard, tables, &mut watcher).observed_by(&mut sample);
    // An unfinished search teaches as much as a finished one, so being stopped is no error.
    search.exact_yield(start).ok();
    choices.into_iter().filter_map(|choice| measure_moves(tables, choice)).collect()
}

fn early_position(rng: &mut ChaCha12Rng) -> Position {
    let in_play = rng.random_range(34..=46);
    let mut position =
        if rng.random() { Position::even_start(4) } else { Position::random_start(4, rng) };
    while position.in_play() > in_play
        && let Some(pit) = position.moves().choose(rng)
        && let Ok(sowing) = position.sow(pit, Rules::Standard)
    {
        position = sowing.next();
    }
    position
}

/// Measures each move with an empty table. `None` if no move reaches the target within the limit.
fn measure_moves(
    tables: Tables<'_>,
    SearchedNode { position, target, nodes, .. }: SearchedNode,
) -> Option<Sample> {
    let describe = |pit| {
        let step = position.step(pit, Rules::Standard);
        (pit, Features::of(pit, step.board, step.then, target))
    };
    let mut moves: Vec<_> = position.moves().map(describe).collect();
    moves.sort_by_key(|&(_, features)| Reverse(tables.ordering.priority(features)));

    let mut cheapest = None;
    let mut trials = Vec::new();
    for (pit, features) in moves {
        let limit = MAX_COST_RATIO * cheapest.unwrap_or(MAX_COST_RATIO * nodes);
        let (reaches, cost) = try_move(tables, position, pit, target, limit);
        if reaches && cheapest.is_none_or(|cheapest| cost < cheapest) {
            cheapest = Some(cost);
        }
        trials.push((features, reaches, cost));
    }
    let cheapest = cheapest?;
    let regret = |(features, reaches, cost): (Features, bool, u64)| {
        // After a move that fails, another must still be searched.
        let cost = if reaches { cost } else { cost + cheapest * 4 / 3 };
        let ratio = cost.min(MAX_COST_RATIO * cheapest) as f32 / cheapest as f32;
        (features, ratio.ln())
    };
    Some(Sample(trials.into_iter().map(regret).collect()))
}

/// Whether `pit` is shown to reach `target` within `limit` nodes, and the nodes that were spent.
fn try_move(
    tables: Tables<'_>,
    position: Position,
    pit: Pit,
    target: u8,
    limit: u64,
) -> (bool, u64) {
    let table = &TranspositionTable::new(64 << 10, position.in_play());
    let mut cost = 1;
    let mut count = |_| {
        cost += 1;
        if cost < limit { Ok(()) } else { Err(Stopped) }
    };
    let tables = Tables { near: table, shared: table, ..tables };
    let mut watcher = |_| true;
    let mut search = Search::new(Rules::Standard, tables, &mut watcher).observed_by(&mut count);
    let reaches = search.reaches(position, pit, target);
    (reaches == Ok(true), cost)
}
