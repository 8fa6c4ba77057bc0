//! The calendar of the daily puzzle.

use crate::chat::{DAY, Timestamp};

/// Days since the Unix epoch, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    pub fn of(time: Timestamp) -> Self {
        Self((time.since(Timestamp(0)).as_secs() / DAY.as_secs()) as u32)
    }

    pub fn start(self) -> Timestamp {
        Timestamp(0) + DAY * self.0
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// What the day's puzzle is called: 1 on 1 January 2026.
    pub fn puzzle_number(self) -> u32 {
        const LAST_DAY_OF_2025: u32 = 20_453;

        self.0.saturating_sub(LAST_DAY_OF_2025)
    }
}

/// The run of solved days that reaches `today` or the day before. `solved` is latest first.
pub fn solving_streak(solved: &[Day], today: Day) -> u32 {
    let Some(&latest) = solved.first() else { return 0 };
    if latest.next() < today {
        return 0;
    }
    let mut streak = 0;
    for day in solved {
        if day.0 + streak != latest.0 {
            break;
        }
        streak += 1;
    }
    streak
}
