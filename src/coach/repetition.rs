//! When a saved mistake is asked again: further apart each time that it is solved.

use super::Day;
use crate::chat::Timestamp;
use crate::game::GameId;

/// A player's oldest mistakes make room for newer ones beyond this many.
pub const MAX_SAVED_MISTAKES: u32 = 100;

/// The days until a mistake returns, by how often in a row it had been solved before.
const INTERVALS: [u32; 6] = [1, 3, 7, 21, 60, 180];

/// A question from one of a player's reviews.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedMistake {
    pub game: GameId,
    /// 0 for the game's first move.
    pub index: u16,
    pub saved_at: Timestamp,
    pub repetition: Repetition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repetition {
    pub due: Day,
    /// How often in a row the mistake has been solved at the first try.
    pub streak: u8,
}

impl SavedMistake {
    /// A mistake that is due at once.
    pub fn new(game: GameId, index: usize, now: Timestamp) -> Self {
        let repetition = Repetition { due: Day::of(now), streak: 0 };
        Self { game, index: index as u16, saved_at: now, repetition }
    }
}

impl Repetition {
    /// The schedule after an answer. Only the first answer on or after the due day counts, so that
    /// a second try, or a double tap, changes nothing.
    pub fn after_answer(self, is_right: bool, today: Day) -> Self {
        if today < self.due {
            return self;
        }
        if !is_right {
            return Self { due: today.next(), streak: 0 };
        }
        let days = INTERVALS[usize::from(self.streak).min(INTERVALS.len() - 1)];
        Self { due: Day(today.0 + days), streak: self.streak.saturating_add(1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solution_lengthens_the_wait_and_a_miss_starts_it_again() {
        let mut repetition = Repetition { due: Day(0), streak: 0 };
        let mut waits = Vec::new();
        for is_right in [true, true, true, false, true, true, true, true, true, true, true] {
            let today = repetition.due;
            repetition = repetition.after_answer(is_right, today);
            assert_eq!(repetition.after_answer(!is_right, today), repetition);
            waits.push(repetition.due.0 - today.0);
        }
        assert_eq!(waits, [1, 3, 7, 1, 1, 3, 7, 21, 60, 180, 180]);
    }
}
