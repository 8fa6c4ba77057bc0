//! Offers to split: to end a game of Oware that is going nowhere, with each player keeping their row.

use super::{Ending, GameEvent, GameRefusal, Play};
use crate::rules::{BySide, Side, State};

/// A split may be offered after this many moves without a capture.
const MIN_QUIET_MOVES: usize = 20;
/// A player may make one offer in this many moves, so that offers cannot be used to pester.
const MOVES_BETWEEN_OFFERS: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SplitOffers {
    /// The side whose offer is waiting for an answer.
    pub pending: Option<Side>,
    /// How many moves the game had at each side's latest offer.
    pub made_at: BySide<Option<u32>>,
}

impl Play {
    /// Whether the game has gone long enough without a capture to be split.
    pub fn allows_split(&self) -> bool {
        matches!(self.history.state(), State::Oware(state) if state.earlier.len() >= MIN_QUIET_MOVES)
    }

    /// Whether a tap on Split by `side` would make an offer or accept one.
    pub fn may_split(&self, side: Side) -> bool {
        self.ensure_may_split(side).is_ok()
    }

    /// How far ahead `side` would end, if the game were split now.
    pub fn lead_after_split(&self, side: Side) -> i8 {
        let board = self.board().swept();
        board.score(side) as i8 - board.score(!side) as i8
    }

    pub fn computer_owes_split_answer(&self) -> bool {
        self.computer().is_some() && self.splits.pending.is_some()
    }

    /// Whether the computer has turned down a split since the last move.
    pub fn was_split_declined(&self) -> bool {
        let was_offered = self.splits.made_at.blue == Some(self.sowings());
        was_offered && self.computer().is_some() && self.splits.pending.is_none()
    }

    pub(super) fn split(&mut self, side: Side) -> Result<GameEvent, GameRefusal> {
        self.ensure_may_split(side)?;
        if self.splits.pending == Some(!side) {
            return Ok(self.finish(Ending::Split));
        }
        self.splits.pending = Some(side);
        self.splits.made_at[side] = Some(self.sowings());
        Ok(GameEvent::SplitOffered)
    }

    /// Gives the computer's answer, or returns `None` if no offer is waiting for one.
    pub(super) fn answer_split(&mut self, agrees: bool) -> Option<GameEvent> {
        self.splits.pending.take()?;
        Some(if agrees { self.finish(Ending::Split) } else { GameEvent::SplitDeclined })
    }

    /// Drops an offer that a move by `mover` has turned down, or that a capture has outdated.
    pub(super) fn lapse_split_offer(&mut self, mover: Side) {
        if self.splits.pending == Some(!mover) || !self.allows_split() {
            self.splits.pending = None;
        }
    }

    fn ensure_may_split(&self, side: Side) -> Result<(), GameRefusal> {
        if !self.allows_split() {
            return Err(GameRefusal::NotNow);
        }
        // The move that the computer is already thinking about would turn the offer down unseen.
        if self.computer_to_move().is_some() {
            return Err(GameRefusal::NotYourTurn);
        }
        let next_offer_at = self.splits.made_at[side].map_or(0, |at| at + MOVES_BETWEEN_OFFERS);
        let moves = next_offer_at.saturating_sub(self.sowings());
        if moves > 0 && self.splits.pending != Some(!side) {
            return Err(GameRefusal::SplitOfferedRecently { moves });
        }
        Ok(())
    }
}
