//! The network in floating point, which can learn from examples.

use std::array;

use rand::{Rng, RngExt};

use super::Example;
use crate::engine::heuristic::network::{LEAK, Layers, MAX_ACTIVATION, NARROW, Network, ONE, WIDE};

const MAX_ACTIVATION_F32: f32 = (MAX_ACTIVATION / ONE) as f32;
/// Weights are clamped to this size, so that no sum in the quantised network can overflow.
const MAX_WEIGHT: f32 = 7.0;

/// Learns with the Adam optimiser. The output's gradient is the error in the expected result, which
/// minimises the cross-entropy of a chance and the squared error of a margin.
pub struct Learner {
    expected_result: fn(f32) -> f32,
    weights: Box<Layers<f32>>,
    gradient: Box<Layers<f32>>,
    /// Running means of each weight's gradient, and of its square.
    momentum: Box<Layers<f32>>,
    spread: Box<Layers<f32>>,
}

impl Learner {
    pub fn new(expected_result: fn(f32) -> f32, rng: &mut impl Rng) -> Self {
        let mut weights = Layers::new([]);
        // These sizes leave the units of each layer about equally active.
        for (part, size) in weights.parts().into_iter().zip([0.05, 0.15, 0.1, 0.5]) {
            part.fill_with(|| rng.random_range(-size..size));
        }
        Self {
            expected_result,
            weights,
            gradient: Layers::new([]),
            momentum: Layers::new([]),
            spread: Layers::new([]),
        }
    }

    /// Takes one step of about the size `rate`. Returns the mean squared error before it.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        let mut squares = 0.0;
        for example in batch {
            squares += self.add_gradient(example).powi(2);
        }
        self.step(rate);
        squares / batch.len() as f32
    }

    /// The same network, quantised to integers.
    pub fn rounded(&self) -> Box<Network> {
        let mut weights = self.weights.clone();
        let all = weights.parts().into_iter().flatten();
        Network::new(all.map(|weight| (*weight * ONE as f32).round() as i16))
    }

    /// Backpropagates one example, and returns the network's result minus the example's.
    fn add_gradient(&mut self, example: &Example) -> f32 {
        let Self { expected_result, weights, gradient, .. } = self;
        let rows = example.features.rows();
        let mut wide = [0.0; WIDE];
        for row in rows {
            add_scaled(&mut wide, &weights.wide[row], 1.0);
        }
        let wide = wide.map(activation);
        let narrow: [f32; NARROW] = array::from_fn(|unit| {
            let sum = dot(&wide, &weights.narrow[unit]) + weights.narrow_bias[unit];
            sum.max(sum / LEAK as f32).clamp(-MAX_ACTIVATION_F32, MAX_ACTIVATION_F32)
        });
        let output = example.baseline + dot(&narrow, &weights.output);
        let error = expected_result(output) - example.result;

        add_scaled(&mut gradient.output, &narrow, error);
        let mut wide_errors = [0.0; WIDE];
        for unit in (0..NARROW).filter(|&unit| narrow[unit].abs() < MAX_ACTIVATION_F32) {
            let slope = if narrow[unit] < 0.0 { 1.0 / LEAK as f32 } else { 1.0 };
            let unit_error = error * weights.output[unit] * slope;
            gradient.narrow_bias[unit] += unit_error;
            add_scaled(&mut gradient.narrow[unit], &wide, unit_error);
            add_scaled(&mut wide_errors, &weights.narrow[unit], unit_error);
        }
        for (unit_error, activation) in wide_errors.iter_mut().zip(wide) {
            *unit_error = if has_gradient(activation) { *unit_error } else { 0.0 };
        }
        for row in rows {
            add_scaled(&mut gradient.wide[row], &wide_errors, 1.0);
        }
        error
    }

    fn step(&mut self, rate: f32) {
        for part in 0..4 {
            let weights = &mut *self.weights.parts()[part];
            let gradient = &mut *self.gradient.parts()[part];
            let momentum = &mut *self.momentum.parts()[part];
            let spread = &mut *self.spread.parts()[part];
            let each = weights.iter_mut().zip(gradient).zip(momentum).zip(spread);
            for (((weight, gradient), momentum), spread) in each {
                // The offset keeps the means away from subnormal numbers, which are very slow.
                let slope = std::mem::take(gradient) + 1e-12;
                *momentum += 0.1 * (slope - *momentum);
                *spread += 0.005 * (slope * slope - *spread);
                let change = rate * *momentum / (spread.sqrt() + 1e-4);
                *weight = (*weight - change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }
}

fn activation(sum: f32) -> f32 {
    sum.clamp(0.0, MAX_ACTIVATION_F32)
}

/// Whether the unit is unclamped, and so has a gradient.
fn has_gradient(activation: f32) -> bool {
    activation > 0.0 && activation < MAX_ACTIVATION_F32
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}

/// A dot product in a fixed order, which vectorises and gives the same sum on any processor.
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    const LANES: usize = 16;

    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        sums = array::from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    sums.iter().sum()
}
