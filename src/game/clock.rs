//! The time that a duel allows for each move.

use std::time::Duration;

use crate::chat::DAY;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum Clock {
    #[strum(serialize = "1m")]
    OneMinute,
    #[strum(serialize = "5m")]
    FiveMinutes,
    #[default]
    #[strum(serialize = "1d")]
    OneDay,
    #[strum(serialize = "3d")]
    ThreeDays,
}

impl Clock {
    pub fn per_move(self) -> Duration {
        match self {
            Self::OneMinute => Duration::from_mins(1),
            Self::FiveMinutes => Duration::from_mins(5),
            Self::OneDay => DAY,
            Self::ThreeDays => DAY * 3,
        }
    }

    /// A phone does not count a relative time down, which matters on these clocks.
    pub fn is_fast(self) -> bool {
        self.warning_time().is_some()
    }

    /// How long before the deadline the board is redrawn, on the fast clocks.
    pub(super) fn warning_time(self) -> Option<Duration> {
        match self {
            Self::OneMinute => Some(Duration::from_secs(20)),
            Self::FiveMinutes => Some(Duration::from_mins(1)),
            Self::OneDay | Self::ThreeDays => None,
        }
    }

    /// How long before the deadline the mover is reminded, on the clocks that are slow enough.
    pub(super) fn reminder(self) -> Option<Duration> {
        match self {
            Self::OneMinute | Self::FiveMinutes => None,
            Self::OneDay | Self::ThreeDays => Some(self.per_move() / 4),
        }
    }
}
