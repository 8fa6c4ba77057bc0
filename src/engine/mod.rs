//! The computer player and the exact solver. It reads no clock. The public items play Kalah.
//!
//! ```
//! use mancala::engine::{Engine, Score};
//! use mancala::rules::{Pit, Rules};
//!
//! let engine = Engine::new(8, Rules::Standard);
//! engine.build_endgames(Rules::Standard);
//! let start = "2,2,2,2,2,2,0/2,2,2,2,2,2,0".parse()?;
//! let verdict = engine.judge(start, Rules::Standard, &mut |_nodes| true);
//! assert_eq!((verdict.score, verdict.pits), (Score::Proved(6), vec![Pit::E]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dispatch;
mod heuristic;
mod kalah;
mod level;
mod oware;
#[cfg(test)]
pub(crate) mod testing;

use std::ops::Neg;

use crate::rules::{GameKind, Pit};
pub(crate) use dispatch::{ReviewBudget, has_move_limit, is_quickly_proved};
pub use kalah::Engine;
#[cfg(feature = "bench")]
pub(crate) use kalah::{train_network as train_kalah, train_ordering};
pub use level::Level;
pub(crate) use level::Rung;
#[cfg(feature = "bench")]
pub(crate) use oware::train as train_oware;
pub(crate) use oware::{Master, Progress};

/// The mover's final store minus the opponent's.
// ¶ For Oware, which is not public API, the number is a chance of winning instead. See `Scale`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Exact, if both sides play perfectly.
    Proved(i8),
    /// A guess from looking a limited way ahead.
    Estimated(i8),
}

impl Score {
    /// The margin, whether or not it is proved.
    pub const fn value(self) -> i8 {
        let (Self::Proved(value) | Self::Estimated(value)) = self;
        value
    }

    /// Whether the margin is exact.
    pub const fn is_proved(self) -> bool {
        matches!(self, Self::Proved(_))
    }
}

/// The same score from the other player's side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Proved(value) => Self::Proved(-value),
            Self::Estimated(value) => Self::Estimated(-value),
        }
    }
}

/// What a position is worth, and how to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The position's value.
    pub score: Score,
    /// Pits that reach the score, A first. There are none only if the game is over.
    pub pits: Vec<Pit>,
}

/// A callback that gets a search's node count every few milliseconds, and returns whether to go on.
pub type Watcher<'a> = dyn FnMut(u64) -> bool + 'a;

/// The [`Watcher`] stopped the search. Much of its work is kept for the next search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// What the number in a [`Score`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// The mover's final store minus the opponent's.
    Margin,
    /// The mover's chance of winning in percent, minus 50. A draw counts as half a win. A proved
    /// score is a win, a draw or a loss.
    Chance,
}

impl Scale {
    /// The score of a proved win on [`Scale::Chance`].
    pub const SURE: i8 = 50;

    pub(crate) fn of(kind: GameKind) -> Self {
        match kind {
            GameKind::Kalah => Self::Margin,
            GameKind::Oware => Self::Chance,
        }
    }

    /// The highest value of a pit that a verdict does not name, if the verdict's score is `best`.
    pub fn ceiling_below(self, best: Score) -> i8 {
        match (self, best) {
            // Final margins go in twos, and Kalah's proofs name every best pit.
            (Self::Margin, Score::Proved(margin)) => margin.saturating_sub(2),
            _ => best.value(),
        }
    }

    /// The least cost that is a mistake. In Oware, two searches often differ by up to 5 points.
    pub fn min_mistake_cost(self) -> u8 {
        match self {
            Self::Margin => 1,
            Self::Chance => 5,
        }
    }

    /// Whether nothing can be worth less than `value`.
    pub fn is_lowest(self, value: i8) -> bool {
        self == Self::Chance && value == -Self::SURE
    }
}
