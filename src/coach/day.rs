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
        self.0.saturating_sub(20_453)
    }
}

/// The run of solved days that reaches `today` or the day before. `solved` is latest first.
pub fn solving_streak(solved: &[Day], today: Day) -> u32 {
    let Some(&latest) = solved.first().filter(|latest| latest.0 + 1 >= today.0) else { return 0 };
    (0..).zip(solved).take_while(|&(back, day)| day.0 + back == latest.0).map(|_| 1).sum()
}
