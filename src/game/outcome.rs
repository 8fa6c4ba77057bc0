//! How a finished game came out, and what to play after it.

use std::cmp::Ordering;

use strum::VariantArray;

use super::{Ending, Mode, Phase, Play, Series};
use crate::engine::Level;
use crate::rules::Side;

impl Play {
    /// `None` for a draw, and for a game that has not finished.
    pub fn winner(&self) -> Option<Side> {
        let Phase::Finished { ending, .. } = self.phase else { return None };
        match ending {
            Ending::PlayedOut => self.leader(),
            Ending::Resigned(loser) | Ending::Abandoned(loser) | Ending::OutOfTime(loser) => {
                Some(!loser)
            }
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

    /// Whether the game has finished and goes on record. One that was left early does not.
    pub fn counts(&self) -> bool {
        let Phase::Finished { ending, .. } = self.phase else { return false };
        self.mode != Mode::Practice && (self.under_way || ending == Ending::PlayedOut)
    }

    /// The score of the run of rematches, with this game once it counts.
    pub fn series(&self) -> Series {
        if self.counts() { self.earlier_games.after(self.winner()) } else { self.earlier_games }
    }

    /// The level to offer after a clear win without help: by an eighth of the stones, or more.
    pub fn next_level(&self) -> Option<Level> {
        let board = self.board();
        let stones = 12 * self.history.setup().stones.get();
        let has_clear_lead = board.score(Side::Blue) >= board.score(Side::Red) + stones / 8;
        let is_clear_win = board.position.is_over() && has_clear_lead;
        if !is_clear_win || !self.counts() || self.assisted {
            return None;
        }
        let beaten = self.level()?;
        Level::VARIANTS.iter().copied().find(|&level| level > beaten)
    }
}
