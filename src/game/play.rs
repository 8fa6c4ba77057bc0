//! The players, the moves and the actions allowed next. Clocks are in [`Game`](super::Game).

use std::ops::Range;

use super::{
    Action, Board, Cancellation, Computer, Ending, GameEvent, GameRefusal, History, Mode, Phase,
    Player, Rematch, Series, Setup, SplitOffers,
};
use crate::chat::{Member, UserId};
use crate::engine::Level;
use crate::rules::{BySide, GameKind, Pit, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub mode: Mode,
    pub players: BySide<Player>,
    pub history: History,
    pub phase: Phase,
    /// A hint or an undo has been used. Practice games are never marked.
    pub assisted: bool,
    /// Both sides have moved. Undo does not clear this flag, or a player could undo to the start
    /// and resign without a loss.
    pub under_way: bool,
    pub takeback: Takeback,
    pub splits: SplitOffers,
    /// Whether each side has tapped Auto, and has had no choice since.
    pub is_on_auto: BySide<bool>,
    /// The score of the earlier games in this run of rematches.
    pub earlier_games: Series,
}

/// The latest request to take a sowing back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takeback {
    /// The number of the move that was asked back, from 1. Only a later one may be asked for next.
    pub sowing: u32,
    pub is_pending: bool,
}

impl Play {
    /// A game ends as by a split at this move, since Oware's rules alone set no limit.
    pub const MAX_MOVES: u32 = 1_000;

    pub(super) fn new(mode: Mode, players: BySide<Player>, setup: Setup, phase: Phase) -> Self {
        Self {
            mode,
            players,
            history: History::new(setup),
            phase,
            assisted: false,
            under_way: false,
            takeback: Takeback::default(),
            splits: SplitOffers::default(),
            is_on_auto: BySide::default(),
            earlier_games: Series::default(),
        }
    }

    /// The current board. A game that was scored early has its rows swept.
    pub fn board(&self) -> Board {
        let board = self.history.board();
        match self.phase {
            Phase::Finished { ending, .. } if ending.sweeps_rows() => board.swept(),
            _ => board,
        }
    }

    pub fn kind(&self) -> GameKind {
        self.history.kind()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Challenge | Phase::Playing { .. })
    }

    /// The computer opponent, or `None` in a duel.
    pub fn computer(&self) -> Option<Computer> {
        self.players.red.computer()
    }

    /// The computer's level, or `None` in a duel and on the ladder.
    pub fn level(&self) -> Option<Level> {
        self.computer()?.difficulty().level()
    }

    pub fn may_have_hint(&self) -> bool {
        self.assisted || self.mode == Mode::Practice
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].user() == Some(user))
    }

    /// The people who are playing.
    pub fn users(&self) -> impl Iterator<Item = UserId> + use<> {
        Side::BOTH.map(|side| self.players[side].user()).into_iter().flatten()
    }

    /// The side to move, while the game is being played.
    pub fn mover(&self) -> Option<Side> {
        match self.phase {
            Phase::Playing { .. } => Some(self.board().mover),
            _ => None,
        }
    }

    /// The side whose pits the buttons show: the mover, or the human while the computer plays.
    pub fn button_side(&self) -> Side {
        if self.mode.is_between_members() { self.board().mover } else { Side::Blue }
    }

    pub fn is_waiting(&self, side: Side) -> bool {
        self.mover() == Some(!side)
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        self.players[self.mover()?].computer()
    }

    /// Whether the computer has a move to make, or an offer to answer.
    pub fn is_computer_due(&self) -> bool {
        self.computer_to_move().is_some() || self.computer_owes_split_answer()
    }

    /// The pit that `Auto` would sow: a player's only legal pit in Oware.
    pub fn forced_pit(&self) -> Option<Pit> {
        let is_players_move = self.mover().is_some() && self.computer_to_move().is_none();
        let mut pits = self.board().moves();
        match (pits.next(), pits.next()) {
            (only, None) if is_players_move && self.kind() == GameKind::Oware => only,
            _ => None,
        }
    }

    /// The pit to sow for a mover who is on Auto. A choice turns Auto off, and an offer to split
    /// is a choice too.
    pub(super) fn next_automatic_pit(&mut self) -> Option<Pit> {
        let mover = self.mover().filter(|&mover| self.is_on_auto[mover])?;
        let pit = self.forced_pit().filter(|_| self.splits.pending != Some(!mover));
        self.is_on_auto[mover] = pit.is_some();
        pit
    }

    /// The indexes of the moves that `Watch` animates. The player's own move is included if it is
    /// hard to follow and the computer has replied, because the reply comes too fast to see it.
    pub fn moves_to_watch(&self) -> Option<Range<usize>> {
        let moves = self.history.moves();
        let players_last = moves.iter().rposition(|mv| mv.side() == Side::Blue);
        let is_answered = self.computer().is_some() && self.last_sower() == Some(Side::Red);
        match players_last {
            Some(index) if is_answered && moves[index].is_hard_to_follow() => {
                Some(index..moves.len())
            }
            _ => self.history.complex_last_turn(),
        }
    }

    /// The side whose request for a takeback is waiting for an answer.
    pub fn takeback_asker(&self) -> Option<Side> {
        if self.takeback.is_pending { self.last_sower() } else { None }
    }

    /// Whether the last mover may still ask for a takeback. Each move can be asked for only once.
    pub fn may_ask_takeback(&self) -> bool {
        self.sowings() > self.takeback.sowing
    }

    /// Returns the actor's side. Accepting an open challenge puts the actor in the empty seat.
    pub(super) fn seat(&mut self, actor: &Member, action: Action) -> Result<Side, GameRefusal> {
        let is_open_seat = self.phase == Phase::Challenge && self.players.red == Player::Vacant;
        if is_open_seat && action == Action::Accept && self.side_of(actor.id).is_none() {
            self.players.red = Player::Member(actor.clone());
        }
        self.side_of(actor.id).ok_or(GameRefusal::NotYourGame)
    }

    /// Updates the member's name. Returns `None` if they are not a player, or it is unchanged.
    pub fn rename(&mut self, member: &Member) -> Option<GameEvent> {
        let side = self.side_of(member.id)?;
        if self.players[side].member() == Some(member) {
            return None;
        }
        self.players[side] = Player::Member(member.clone());
        Some(GameEvent::Renamed)
    }

    pub(super) fn act(&mut self, side: Side, action: Action) -> Result<GameEvent, GameRefusal> {
        match self.phase {
            Phase::Challenge => self.answer_challenge(side, action),
            Phase::Playing { resigning } => self.play(side, action, resigning),
            Phase::Finished { ending, rematch } if action == Action::Rematch => {
                self.ask_rematch(side, ending, rematch)
            }
            Phase::Finished { .. } | Phase::Cancelled(_) => Err(GameRefusal::NotNow),
        }
    }

    /// Ends an open game or challenge for a side that is leaving for good.
    pub(super) fn leave(&mut self, side: Side) -> Option<GameEvent> {
        match (self.phase, side) {
            (Phase::Challenge, Side::Blue) => Some(self.cancel(Cancellation::Withdrawn)),
            (Phase::Challenge, Side::Red) => Some(self.cancel(Cancellation::Declined)),
            (Phase::Playing { .. }, _) => Some(self.finish(Ending::Resigned(side))),
            _ => None,
        }
    }

    pub fn reopen_rematch(&mut self) -> Option<GameEvent> {
        let Phase::Finished { ending, rematch: Rematch::Begun } = self.phase else { return None };
        self.phase = Phase::finished(ending);
        Some(GameEvent::RematchReopened)
    }

    pub(super) fn cancel(&mut self, why: Cancellation) -> GameEvent {
        self.phase = Phase::Cancelled(why);
        self.splits.pending = None;
        GameEvent::Cancelled
    }

    /// Ends the game. A decided game is always scored by its stores, so that a resignation or a
    /// timeout cannot change the result.
    pub(super) fn finish(&mut self, ending: Ending) -> GameEvent {
        let is_cut_short = self.is_decided() && !self.board().is_over();
        let ending = if is_cut_short { Ending::Decided } else { ending };
        self.phase = Phase::finished(ending);
        self.takeback.is_pending = false;
        self.splits.pending = None;
        GameEvent::Ended
    }

    fn answer_challenge(&mut self, side: Side, action: Action) -> Result<GameEvent, GameRefusal> {
        match (action, side) {
            (Action::Accept, Side::Red) => {
                self.phase = Phase::PLAYING;
                Ok(GameEvent::Accepted)
            }
            (Action::Decline, Side::Red) => Ok(self.cancel(Cancellation::Declined)),
            (Action::Withdraw, Side::Blue) => Ok(self.cancel(Cancellation::Withdrawn)),
            (Action::Accept | Action::Decline | Action::Withdraw, _) => {
                Err(GameRefusal::NotYourButton)
            }
            _ => Err(GameRefusal::NotNow),
        }
    }

    fn play(
        &mut self,
        side: Side,
        action: Action,
        resigning: Option<Side>,
    ) -> Result<GameEvent, GameRefusal> {
        match action {
            Action::Sow(pit) => self.sow(side, pit, resigning),
            Action::Auto => {
                let pit = self.forced_pit().ok_or(GameRefusal::NotNow)?;
                let event = self.sow(side, pit, resigning)?;
                self.is_on_auto[side] = true;
                Ok(event)
            }
            Action::Split => self.split(side),
            Action::Hint | Action::Undo if self.mode.is_between_members() => {
                Err(GameRefusal::OnlyAgainstComputer)
            }
            Action::Hint if self.mover() != Some(side) => Err(GameRefusal::NotYourTurn),
            Action::Hint => {
                let is_first_help = self.assist();
                Ok(GameEvent::Hinted { is_first_help })
            }
            Action::Undo => {
                let event = self.take_back(side)?;
                self.assist();
                Ok(event)
            }
            Action::Takeback if self.mode == Mode::Duel => self.ask_takeback(side),
            Action::AllowTakeback => match self.takeback_asker() {
                Some(asker) if asker == side => Err(GameRefusal::NotYourButton),
                Some(asker) => self.take_back(asker),
                None => Err(GameRefusal::NotNow),
            },
            Action::ConfirmResign | Action::KeepPlaying if resigning == Some(!side) => {
                Err(GameRefusal::NotYourButton)
            }
            Action::ConfirmResign if resigning.is_some() => Ok(self.finish(Ending::Resigned(side))),
            Action::Resign => Ok(self.set_resigning(Some(side))),
            Action::KeepPlaying => Ok(self.set_resigning(None)),
            Action::Finish if self.is_decided() => Ok(self.finish(Ending::Decided)),
            Action::Accept
            | Action::Decline
            | Action::Withdraw
            | Action::Takeback
            | Action::ConfirmResign
            | Action::Finish
            | Action::Nudge
            | Action::ClaimWin
            | Action::Rematch => Err(GameRefusal::NotNow),
        }
    }

    fn set_resigning(&mut self, resigning: Option<Side>) -> GameEvent {
        let phase = Phase::Playing { resigning };
        if self.phase == phase {
            return GameEvent::ResignationRepeated;
        }
        self.phase = phase;
        GameEvent::ResignationToggled
    }

    fn sow(
        &mut self,
        side: Side,
        pit: Pit,
        resigning: Option<Side>,
    ) -> Result<GameEvent, GameRefusal> {
        if self.board().mover != side {
            return Err(GameRefusal::NotYourTurn);
        }
        self.history.sow(pit).map_err(GameRefusal::Illegal)?;
        if self.history.has_moved(!side) {
            self.under_way = true;
        }
        if self.board().is_over() {
            return Ok(self.finish(Ending::PlayedOut));
        }
        if self.sowings() >= Self::MAX_MOVES {
            return Ok(self.finish(Ending::MoveLimit));
        }
        self.lapse_split_offer(side);
        // A move withdraws the mover's own resignation, and turns down a request for a takeback.
        self.phase = Phase::Playing { resigning: resigning.filter(|&asker| asker != side) };
        self.takeback.is_pending = false;
        Ok(GameEvent::Moved)
    }

    /// Marks the game as assisted, unless it is practice. Returns whether this is its first help.
    fn assist(&mut self) -> bool {
        if self.mode == Mode::Practice || self.assisted {
            return false;
        }
        self.assisted = true;
        true
    }

    fn ask_takeback(&mut self, side: Side) -> Result<GameEvent, GameRefusal> {
        if self.last_sower() != Some(side) {
            return Err(GameRefusal::NothingToTakeBack);
        }
        if !self.may_ask_takeback() {
            return Err(GameRefusal::TakebackUsed);
        }
        self.takeback = Takeback { sowing: self.sowings(), is_pending: true };
        Ok(GameEvent::TakebackAsked(side))
    }

    fn take_back(&mut self, side: Side) -> Result<GameEvent, GameRefusal> {
        if !self.history.has_moved(side) {
            return Err(GameRefusal::NothingToUndo);
        }
        self.history.take_back(side);
        self.phase = Phase::PLAYING;
        self.takeback.is_pending = false;
        self.splits.pending = None;
        self.is_on_auto = BySide::default();
        Ok(GameEvent::Moved)
    }

    fn ask_rematch(
        &mut self,
        side: Side,
        ending: Ending,
        so_far: Rematch,
    ) -> Result<GameEvent, GameRefusal> {
        let (rematch, event) = match so_far {
            Rematch::Begun => return Err(GameRefusal::NotNow),
            _ if self.players[!side] == Player::Vacant => return Err(GameRefusal::OpponentIsGone),
            Rematch::AskedBy(asker) if asker == side => {
                return Err(GameRefusal::RematchAlreadyAsked);
            }
            Rematch::Unasked if self.mode.is_between_members() => {
                (Rematch::AskedBy(side), GameEvent::RematchOffered(side))
            }
            _ => (Rematch::Begun, GameEvent::RematchAgreed(side)),
        };
        self.phase = Phase::Finished { ending, rematch };
        Ok(event)
    }

    fn last_sower(&self) -> Option<Side> {
        self.history.moves().last().map(|mv| mv.side())
    }

    pub(super) fn sowings(&self) -> u32 {
        self.history.moves().len() as u32
    }
}
