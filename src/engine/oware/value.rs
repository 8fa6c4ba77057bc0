//! The measures of the search: what a position is worth, and how far to look.

use super::network::ONE;

/// The log of the mover's odds, times [`ONE`], or else a proved win or loss.
pub type Value = i16;

/// No guess is worth as much.
pub const WIN: Value = 10_000;

/// How far is left to look. A pit that seems poor uses up a point of it for each point of value
/// that it lacks.
pub type Depth = i16;

/// What looking one sowing further uses up. As a value it is 1.5% of the point, in an even game.
pub const SOWING: Depth = 16;

/// The values that are of interest lie strictly between these.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    pub const WHOLE: Self = Self { alpha: -WIN, beta: WIN };

    pub fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

pub fn is_proved(value: Value) -> bool {
    value.abs() == WIN
}

/// The mover's share of the point, from 0 to 1. A draw is half.
pub fn chance(value: Value) -> f32 {
    1.0 / (1.0 + (-f32::from(value) / ONE as f32).exp())
}
