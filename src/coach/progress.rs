//! A user's work on one daily puzzle, and whether it counts.

use super::{Day, Tries};
use crate::chat::GuildId;
use crate::rules::GameKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyProgress {
    pub game: GameKind,
    pub day: Day,
    pub tries: Tries,
    pub was_begun_on_the_day: bool,
    /// It was solved in time to count for its day.
    pub has_counted: bool,
    /// The server that it has counted for.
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

    /// Midnight takes nothing from someone who has begun. Without any limit, a glance at each day's
    /// puzzle would let a streak be mended at leisure.
    pub fn would_count(&self, today: Day) -> bool {
        self.was_begun_on_the_day && today <= self.day.next()
    }
}
