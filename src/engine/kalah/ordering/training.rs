//! Trains the network from nothing. Each round searches with the last round's weights, and then
//! fits new ones to every sample so far. It is seeded, and uses nothing but the solver.

use std::{array, thread};

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::samples::{self, Sample};
use super::{FEATURES, Features, Network, UNITS, VALUES, Weights};
use crate::engine::kalah::endgames::EndgameTable;
use crate::rules::Rules;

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
    let endgames = &EndgameTable::build(Rules::Standard, ENDGAME_STONES);
    let mut samples = Vec::new();
    let mut weights = [0; _];
    let mut searched = 0;
    for starts in ROUNDS {
        let network = &Network::new(&weights);
        let seeds = searched..searched + starts;
        let share = |thread| {
            let own = seeds.clone().filter(|seed| seed % THREADS == thread);
            own.flat_map(|seed| samples::gather(endgames, network, seed)).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let threads: Vec<_> =
                (0..THREADS).map(|thread| scope.spawn(move || share(thread))).collect();
            for thread in threads {
                samples.extend(thread.join().expect("a search panicked"));
            }
        });
        searched += starts;
        weights = Model::fitted_to(&mut samples).rounded();
        on_round(samples.len());
    }
    weights
}

/// The network, in floating point.
struct Model([[[f32; UNITS]; VALUES]; FEATURES]);

impl Model {
    fn fitted_to(samples: &mut [Sample]) -> Self {
        let rng = &mut StdRng::seed_from_u64(0);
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
