//! How a finished game came out, and what to play after it.

use std::cmp::Ordering;

use strum::VariantArray;

use super::{Mode, Phase, Play};
use crate::engine::Level;
use crate::rules::{BySide, Side};

impl Play {
    /// Whether a store holds more than half of the stones, so that the game may be finished at once.
    pub fn is_decided(&self) -> bool {
        self.board().certain_winner().is_some()
    }

    /// Whether the game has finished by the count of its stores, and not by a forfeit.
    pub fn was_scored(&self) -> bool {
        matches!(self.phase, Phase::Finished { ending, .. } if ending.forfeiter().is_none())
    }

    /// `None` for a draw, and for a game that has not finished.
    pub fn winner(&self) -> Option<Side> {
        let Phase::Finished { ending, .. } = self.phase else { return None };
        match ending.forfeiter() {
            Some(loser) => Some(!loser),
            None => self.leader(),
        }
    }

    fn leader(&self) -> Option<Side> {
        let board = self.board();
        match board.score(Side::Blue).cmp(&board.score(Side::Red)) {
            Ordering::Greater => Some(Side::Blue),
            Ordering::Less => Some(Side::Red),
            Ordering::Equal => None,
        }
    }

    /// Whether the game has finished and counts in its players' records. A game that was resigned
    /// or abandoned before both sides had moved does not count.
    pub fn counts_for_record(&self) -> bool {
        let is_finished = matches!(self.phase, Phase::Finished { .. });
        is_finished && self.mode != Mode::Practice && (self.under_way || self.was_scored())
    }

    /// The score of this run of rematches, including this game if it counts.
    pub fn series(&self) -> Series {
        if self.counts_for_record() {
            self.earlier_games.after(self.winner())
        } else {
            self.earlier_games
        }
    }

    /// The level to suggest: higher after a clear win without help, or lower after a heavy loss.
    pub fn level_to_offer(&self) -> Option<Level> {
        let played = self.level().filter(|_| self.counts_for_record())?;
        let winner = self.winner().filter(|&side| self.has_clear_lead(side))?;
        let mut levels = Level::VARIANTS.iter().copied();
        match winner {
            Side::Blue if self.was_scored() && !self.assisted => {
                levels.find(|&level| level > played)
            }
            Side::Blue => None,
            Side::Red => levels.rfind(|&level| level < played),
        }
    }

    /// Whether `side` is ahead by an eighth of the stones, or more.
    fn has_clear_lead(&self, side: Side) -> bool {
        let board = self.board();
        let stones = 12 * self.history.setup().stones.get();
        board.score(side) >= board.score(!side) + stones / 8
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub wins: BySide<u32>,
    pub draws: u32,
}

impl Series {
    pub fn games(self) -> u32 {
        self.wins.blue + self.wins.red + self.draws
    }

    /// The series with one more game. `winner` is `None` for a draw.
    pub(super) fn after(mut self, winner: Option<Side>) -> Self {
        match winner {
            Some(side) => self.wins[side] += 1,
            None => self.draws += 1,
        }
        self
    }
}
