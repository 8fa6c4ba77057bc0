//! What the number in a [`Score`](super::Score) measures, in each game.

use crate::rules::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// The mover's final store minus the opponent's.
    Margin,
    /// The mover's chance of winning in percent, minus 50. A draw counts as half a win. A proved
    /// score is a win, a draw or a loss.
    Chance,
}

impl Scale {
    /// The score of a proved win on [`Scale::Chance`].
    pub const SURE: i8 = 50;

    pub fn of(kind: GameKind) -> Self {
        match kind {
            GameKind::Kalah => Self::Margin,
            GameKind::Oware => Self::Chance,
        }
    }

    /// The highest value of a pit that a verdict does not name, if the verdict's value is `best`.
    pub fn ceiling_below(self, best: i8) -> i8 {
        match self {
            // Final margins go in twos, and Kalah's verdicts name every best pit.
            Self::Margin => best.saturating_sub(2),
            Self::Chance => best,
        }
    }

    /// The least cost that counts as a mistake. In Oware, two searches often differ by less than 5
    /// points.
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
