//! A player's place on the ladder.

use super::{GameResult, Outcome};
use crate::engine::Rung;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderProgress {
    pub current: Rung,
    pub highest: Rung,
}

/// What one game did to the player's rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderStep {
    pub from: Rung,
    pub to: Rung,
}

impl LadderStep {
    /// With several games open, the rung that was `played` may no longer be the player's own. A win
    /// against a lower rung, or a loss to a higher one, leaves them where they are.
    pub fn after(result: GameResult, played: Rung, from: Rung) -> Self {
        let to = match result.outcome {
            Outcome::Win if !result.assisted && played >= from => from.above(),
            Outcome::Loss if played <= from => from.below(),
            _ => None,
        };
        Self { from, to: to.unwrap_or(from) }
    }
}
