//! What players may do to a game, and when.

use super::{
    Cancellation, Ending, Game, Member, Phase, Player, Refusal, Rematch, Timestamp, UserId,
};
use crate::rules::{Pit, Side};

/// The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Accept,
    Decline,
    Withdraw,
    #[strum(disabled)]
    Sow(Pit),
    Hint,
    Undo,
    Resign,
    Confirm,
    KeepPlaying,
    Nudge,
    ClaimWin,
    Rematch,
}

impl Game {
    /// Applies a player's action. A refusal leaves the game as it was.
    pub fn act(&mut self, actor: &Member, action: Action, now: Timestamp) -> Result<(), Refusal> {
        let is_open_seat = self.phase == Phase::Challenge && self.players.red == Player::Vacant;
        if is_open_seat && action == Action::Accept && self.side_of(actor.id).is_none() {
            self.players.red = Player::Member(actor.clone());
        }
        let side = self.side_of(actor.id).ok_or(Refusal::NotYourGame)?;
        match self.phase {
            Phase::Challenge => self.answer_challenge(side, action, now),
            Phase::Playing { resigning } => self.play(side, action, resigning, now),
            Phase::Finished { ending, rematch } if action == Action::Rematch => {
                self.ask_rematch(side, ending, rematch, now)
            }
            Phase::Finished { .. } | Phase::Cancelled(_) => Err(Refusal::NotNow),
        }?;
        self.touch(side, now);
        Ok(())
    }

    fn answer_challenge(
        &mut self,
        side: Side,
        action: Action,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let (owner, phase) = match action {
            Action::Accept => (Side::Red, Phase::PLAYING),
            Action::Decline => (Side::Red, Phase::Cancelled(Cancellation::Declined)),
            Action::Withdraw => (Side::Blue, Phase::Cancelled(Cancellation::Withdrawn)),
            _ => return Err(Refusal::NotNow),
        };
        if side != owner {
            return Err(Refusal::NotYourButton);
        }
        self.enter(phase, now);
        Ok(())
    }

    /// Hints, nudges and the question of resigning leave the board alone, and so keep the revision.
    fn play(
        &mut self,
        side: Side,
        action: Action,
        resigning: Option<Side>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        match action {
            Action::Sow(pit) => self.sow(side, pit, now)?,
            Action::Hint | Action::Undo if self.is_duel() => {
                return Err(Refusal::OnlyAgainstComputer);
            }
            Action::Hint if self.mover() != Some(side) => return Err(Refusal::NotYourTurn),
            Action::Hint => self.assisted = !self.is_practice,
            Action::Undo => {
                self.history.take_back(side).ok_or(Refusal::NothingToUndo)?;
                self.assisted = !self.is_practice;
                self.enter(Phase::PLAYING, now);
            }
            Action::Resign => self.phase = Phase::Playing { resigning: Some(side) },
            Action::Confirm | Action::KeepPlaying if resigning == Some(!side) => {
                return Err(Refusal::NotYourButton);
            }
            Action::Confirm if resigning.is_some() => {
                self.enter(Phase::finished(Ending::Resigned(side)), now);
            }
            Action::KeepPlaying => self.phase = Phase::PLAYING,
            Action::Nudge => self.nudge(side, now)?,
            Action::ClaimWin => self.claim_win(side, now)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Sows for `side`, who may be the computer.
    pub fn sow(&mut self, side: Side, pit: Pit, now: Timestamp) -> Result<(), Refusal> {
        let Phase::Playing { resigning } = self.phase else { return Err(Refusal::NotNow) };
        if self.board().mover != side {
            return Err(Refusal::NotYourTurn);
        }
        self.history.sow(pit).map_err(Refusal::Illegal)?;
        self.under_way |= self.history.has_moved(!side);
        let phase = if self.board().position.is_over() {
            Phase::finished(Ending::PlayedOut)
        } else {
            // To move is to keep playing.
            Phase::Playing { resigning: resigning.filter(|&asker| asker != side) }
        };
        self.enter(phase, now);
        Ok(())
    }

    fn ask_rematch(
        &mut self,
        side: Side,
        ending: Ending,
        so_far: Rematch,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        match so_far {
            Rematch::Begun => return Err(Refusal::NotNow),
            _ if self.players[!side] == Player::Vacant => return Err(Refusal::OpponentIsGone),
            Rematch::AskedBy(asker) if asker == side => return Err(Refusal::AlreadyAsked),
            // The revision stays, so that two taps at the same moment both count.
            Rematch::Unasked if self.is_duel() => {
                self.phase = Phase::Finished { ending, rematch: Rematch::AskedBy(side) };
            }
            _ => self.enter(Phase::Finished { ending, rematch: Rematch::Begun }, now),
        }
        Ok(())
    }

    /// Ends an open game or challenge for a user who is leaving for good.
    pub fn leave(&mut self, user: UserId, now: Timestamp) {
        let phase = match (self.phase, self.side_of(user)) {
            (Phase::Challenge, Some(Side::Blue)) => Phase::Cancelled(Cancellation::Withdrawn),
            (Phase::Challenge, Some(Side::Red)) => Phase::Cancelled(Cancellation::Declined),
            (Phase::Playing { .. }, Some(side)) => Phase::finished(Ending::Resigned(side)),
            _ => return,
        };
        self.enter(phase, now);
    }

    /// Closes a challenge, or a game against the computer, that has waited too long.
    pub fn expire(&mut self, now: Timestamp) {
        match self.phase {
            _ if now <= self.deadline => {}
            Phase::Challenge => self.enter(Phase::Cancelled(Cancellation::Lapsed), now),
            Phase::Playing { .. } if !self.is_duel() => {
                self.enter(Phase::finished(Ending::Abandoned(Side::Blue)), now);
            }
            _ => {}
        }
    }

    /// Outdates the buttons and any thinking that belong to the current message.
    pub(super) fn outdate(&mut self) {
        self.revision.0 += 1;
    }

    pub(super) fn enter(&mut self, phase: Phase, now: Timestamp) {
        self.phase = phase;
        self.changed_at = now;
        self.deadline = now + self.patience();
        self.outdate();
    }
}
