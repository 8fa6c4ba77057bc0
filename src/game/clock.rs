//! Time in a duel. The clock forfeits nobody by itself: the waiting player decides.

use std::time::Duration;

use super::time::DAY;
use super::{Ending, Game, Phase, Refusal, Timestamp};
use crate::rules::Side;

/// A player who has not touched the game for this long has probably looked away.
const ATTENTION: Duration = Duration::from_mins(2);

/// The time for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum Clock {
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
            Self::FiveMinutes => Duration::from_mins(5),
            Self::OneDay => DAY,
            Self::ThreeDays => DAY * 3,
        }
    }

    fn between_nudges(self) -> Duration {
        ATTENTION.max(self.per_move() / 4)
    }
}

impl Game {
    /// The side to move in a duel, if its player has looked away.
    pub fn absent_mover(&self, now: Timestamp) -> Option<Side> {
        self.mover().filter(|&side| self.is_duel() && self.touched_at[side] + ATTENTION <= now)
    }

    pub fn is_waiting(&self, side: Side) -> bool {
        self.mover() == Some(!side)
    }

    /// `side` is moving the game to a new message.
    pub fn repost(&mut self, side: Side, now: Timestamp) {
        if self.is_waiting(side) {
            self.allow_for_new_message(now);
        }
        self.touch(side, now);
        self.outdate();
    }

    /// A game against the computer is not abandoned while its player does anything with it.
    pub(super) fn touch(&mut self, side: Side, now: Timestamp) {
        self.touched_at[side] = now;
        if self.is_open() && !self.is_duel() {
            self.deadline = now + self.patience();
        }
    }

    /// A new message voids any tap on the old one. So that the waiting player cannot run the clock
    /// down that way, the mover keeps at least a minute.
    fn allow_for_new_message(&mut self, now: Timestamp) {
        if now <= self.deadline {
            self.deadline = self.deadline.max(now + Duration::from_mins(1));
        }
    }

    pub(super) fn nudge(&mut self, side: Side, now: Timestamp) -> Result<(), Refusal> {
        self.ensure_waiting(side)?;
        match self.nudged_at[side].map(|last| last + self.history.setup().clock.between_nudges()) {
            Some(next) if now < next => return Err(Refusal::NudgedRecently { next }),
            _ => self.nudged_at[side] = Some(now),
        }
        self.allow_for_new_message(now);
        Ok(())
    }

    pub(super) fn claim_win(&mut self, side: Side, now: Timestamp) -> Result<(), Refusal> {
        self.ensure_waiting(side)?;
        if now <= self.deadline {
            return Err(Refusal::TimeLeft { deadline: self.deadline });
        }
        self.enter(Phase::finished(Ending::OutOfTime(!side)), now);
        Ok(())
    }

    fn ensure_waiting(&self, side: Side) -> Result<(), Refusal> {
        match self.mover() {
            _ if !self.is_duel() => Err(Refusal::NotNow),
            Some(mover) if mover == side => Err(Refusal::YourOwnTurn),
            _ => Ok(()),
        }
    }
}
