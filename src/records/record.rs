//! What a player's finished games add up to.

use std::collections::BTreeMap;

use super::{LadderProgress, Outcome};
use crate::engine::Level;
use crate::game::Difficulty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn played(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

/// A user's results, pooled over levels and servers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// By the computer's level. Duels are under `None`.
    pub tallies: BTreeMap<Option<Difficulty>, Tally>,
    pub current_streak: u32,
    pub longest_streak: u32,
    pub best_margin: u8,
    /// The last few outcomes, oldest first.
    pub form: Vec<Outcome>,
    /// Unassisted, from the standard start.
    pub hardest_beaten: Option<Level>,
    /// The games in which Perfect was held to a draw from a fair start.
    pub held_perfect: u32,
    /// `None` until a game on it has ended.
    pub ladder: Option<LadderProgress>,
}

impl Record {
    pub fn total(&self) -> Tally {
        let mut total = Tally::default();
        for tally in self.tallies.values() {
            total.wins += tally.wins;
            total.losses += tally.losses;
            total.draws += tally.draws;
        }
        total
    }
}
