//! Evaluates a position with a small, quantised neural network.
//!
//! Each of a position's features selects a row of weights. Their sum is a wide layer, which feeds a
//! narrow layer, which feeds the output.

use multiversion::multiversion;

pub const FEATURES: usize = 16;
/// Each count below this has a row of its own. Higher ones share the last.
pub const COUNTS: usize = 32;
pub const WIDE: usize = 256;
pub const NARROW: usize = 16;

/// The fixed-point value of 1, in weights and activations.
pub const ONE: i32 = 256;
/// Activations are clamped to this.
pub const MAX_ACTIVATION: i32 = 16 * ONE;
/// The narrow layer is a leaky ReLU: negative sums are divided by this, so no unit stops learning.
pub const LEAK: i32 = 8;

/// The network's inputs: small numbers, such as the stones in each pit.
#[derive(Clone, Copy)]
pub struct Features(pub [u8; FEATURES]);

/// The layers, with weights of any type. The weights' file has them in this order, little-endian.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layers<T> {
    pub wide: [[T; WIDE]; FEATURES * COUNTS],
    pub narrow: [[T; WIDE]; NARROW],
    pub narrow_bias: [T; NARROW],
    pub output: [T; NARROW],
}

pub type Network = Layers<i16>;

impl<T: Copy + Default> Layers<T> {
    /// Any weights that are missing are 0.
    pub fn new(weights: impl IntoIterator<Item = T>) -> Box<Self> {
        let zero = T::default();
        let mut layers = Box::new(Self {
            wide: [[zero; WIDE]; FEATURES * COUNTS],
            narrow: [[zero; WIDE]; NARROW],
            narrow_bias: [zero; NARROW],
            output: [zero; NARROW],
        });
        for (slot, weight) in layers.parts().into_iter().flatten().zip(weights) {
            *slot = weight;
        }
        layers
    }

    /// All the weights, in order.
    pub fn parts(&mut self) -> [&mut [T]; 4] {
        let wide = self.wide.as_flattened_mut();
        let narrow = self.narrow.as_flattened_mut();
        [wide, narrow, &mut self.narrow_bias, &mut self.output]
    }
}

impl Network {
    /// Reads a weights' file.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let (pairs, _) = bytes.as_chunks();
        Self::new(pairs.iter().map(|&pair| i16::from_le_bytes(pair)))
    }
}

impl Features {
    /// The rows of the wide layer that the features select.
    #[inline(always)]
    pub fn rows(self) -> [usize; FEATURES] {
        std::array::from_fn(|feature| {
            feature * COUNTS + usize::from(self.0[feature]).min(COUNTS - 1)
        })
    }
}

/// The network's output, times [`ONE`].
///
/// This function is compiled for each of these instruction sets, and one is chosen at run time. The
/// wrapping operations avoid a test build's overflow checks, which would prevent vectorising.
#[multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn evaluate(network: &Network, features: Features) -> i32 {
    let mut wide = [0_i16; WIDE];
    for row in features.rows() {
        for (unit, &weight) in wide.iter_mut().zip(&network.wide[row]) {
            *unit = unit.wrapping_add(weight);
        }
    }
    for unit in &mut wide {
        *unit = (*unit).clamp(0, MAX_ACTIVATION as i16);
    }

    let mut narrow = [0; NARROW];
    for (unit, weights) in narrow.iter_mut().zip(&network.narrow) {
        *unit = dot(&wide, weights);
    }
    let mut total: i32 = 0;
    for (unit, weighted) in narrow.into_iter().enumerate() {
        let sum = (weighted >> ONE.ilog2()).wrapping_add(network.narrow_bias[unit].into());
        let activation = sum.max(sum / LEAK).clamp(-MAX_ACTIVATION, MAX_ACTIVATION);
        total = total.wrapping_add(activation.wrapping_mul(network.output[unit].into()));
    }
    total / ONE
}

#[inline(always)]
fn dot(activations: &[i16; WIDE], weights: &[i16; WIDE]) -> i32 {
    let products = activations.iter().zip(weights).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(0, i32::wrapping_add)
}
