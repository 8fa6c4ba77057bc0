//! The search's units of value and depth.

/// What a position is worth to its mover, in the game's own unit, or else a proved win or loss.
pub type Value = i16;

/// The value of a proved win. No evaluation is as high.
pub const WIN: Value = 10_000;

/// The remaining depth. A move that looks poor loses one unit of depth for each unit of value that
/// it is behind.
pub type Depth = i16;

/// The depth that one sowing uses up. As a value, this is 1.5% of a win in an even game of
/// Oware.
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
