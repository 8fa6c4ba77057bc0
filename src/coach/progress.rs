//! The calendar of the daily puzzle, and a user's progress on a puzzle.

use crate::chat::{DAY, GuildId, Timestamp};
use crate::rules::GameKind;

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

    /// The number of this day's puzzle, which is 1 on 1 January 2026.
    pub fn puzzle_number(self) -> u32 {
        const LAST_DAY_OF_2025: u32 = 20_453;

        self.0.saturating_sub(LAST_DAY_OF_2025)
    }
}

/// How many days in a row were solved, ending `today` or yesterday. `solved` is latest first.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyProgress {
    pub game: GameKind,
    pub day: Day,
    pub tries: Tries,
    pub was_begun_on_the_day: bool,
    /// The puzzle was solved in time to count for its day.
    pub has_counted: bool,
    /// The server in which the solution counted.
    pub server: Option<GuildId>,
}

impl DailyProgress {
    pub fn begin(game: GameKind, day: Day, today: Day) -> Self {
        Self {
            game,
            day,
            tries: Tries::default(),
            was_begun_on_the_day: day == today,
            has_counted: false,
            server: None,
        }
    }

    /// Whether solving the puzzle `today` counts for the streak. A puzzle opened on its day may be
    /// finished the next day, but no later, or a broken streak could be repaired at any time.
    pub fn would_count(&self, today: Day) -> bool {
        self.was_begun_on_the_day && today <= self.day.next()
    }
}

/// Whether each try was right, in the order that they were made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries(pub Vec<bool>);

impl Tries {
    /// Further misses are not recorded. The limit exceeds trying every wrong pit at every step.
    const MAX_MISSES: usize = 20;

    /// The step that the user has reached.
    pub fn step(&self) -> usize {
        self.0.iter().filter(|&&was_right| was_right).count()
    }

    pub fn misses(&self) -> usize {
        self.0.len() - self.step()
    }

    pub fn add(&mut self, was_right: bool) {
        if was_right || self.misses() < Self::MAX_MISSES {
            self.0.push(was_right);
        }
    }
}
