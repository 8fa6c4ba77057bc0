//! A stored game: its play, its clock and its message, which the methods here keep consistent.

use std::time::Duration;

use super::{
    Action, Cancellation, Ending, GameEvent, GameId, GameRefusal, Mode, Outage, Phase, Ping,
    PingReason, PingsSent, Placement, Play, Player, Revision, Setup, Timing, TournamentRound,
    Version,
};
use crate::chat::{Access, DAY, GuildId, Member, MessageRef, Timestamp, UserId};
use crate::engine::Level;
use crate::rules::{BySide, Pit, Side};

/// The least time for a player's first move in a tournament.
const MIN_FIRST_MOVE_TIME: Duration = Duration::from_mins(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub version: Version,
    pub revision: Revision,
    pub play: Play,
    pub timing: Timing,
    pub placement: Placement,
    /// When the game began, if it is rated. That is decided at its start, and never changes.
    pub rated_at: Option<Timestamp>,
}

impl Game {
    pub const DAYS_UNTIL_ABANDONED: u32 = 14;

    /// A game against the computer starts at once, and any other starts as a challenge.
    pub fn new(id: GameId, blue: Member, red: Player, setup: Setup, now: Timestamp) -> Self {
        let mode = Mode::against(&red);
        let phase = if mode == Mode::Duel { Phase::Challenge } else { Phase::PLAYING };
        let players = BySide { blue: Player::Member(blue), red };
        Self::with_play(id, Play::new(mode, players, setup, phase), now)
    }

    /// Makes a tournament's game. Its first message pings both players, so its turn need not.
    pub fn paired(
        id: GameId,
        members: BySide<Member>,
        setup: Setup,
        round: TournamentRound,
        now: Timestamp,
    ) -> Self {
        let players =
            BySide { blue: Player::Member(members.blue), red: Player::Member(members.red) };
        let play = Play::new(Mode::Tournament(round), players, setup, Phase::PLAYING);
        let mut game = Self::with_play(id, play, now);
        game.timing.pings_sent = PingsSent::Turn;
        game
    }

    /// Makes the same game again, with the other side moving first unless it is practice.
    pub fn rematch(&self, id: GameId, now: Timestamp) -> Self {
        let setup = self.play.history.setup();
        let (mode, setup) = match self.play.mode {
            Mode::Practice => (Mode::Practice, setup),
            Mode::Tournament(_) => (Mode::Duel, setup.swapped()),
            same => (same, setup.swapped()),
        };
        let mut play = Play::new(mode, self.play.players.clone(), setup, Phase::PLAYING);
        // The ladder keeps no series score, because its next game is usually against another rung.
        if mode != Mode::Ladder {
            play.earlier_games = self.play.series();
        }
        let mut game = Self::with_play(id, play, now);
        game.timing.touched_at = self.timing.touched_at;
        game.placement = Placement { message: None, ..self.placement };
        game
    }

    /// Makes a practice game against the computer, from the board before move `index`. A player
    /// keeps their own row, and a spectator gets the mover's.
    pub fn practice(
        &self,
        id: GameId,
        member: &Member,
        index: usize,
        now: Timestamp,
    ) -> Option<Self> {
        let Play { history, .. } = &self.play;
        let board = history.moves().get(index)?.before;
        let first =
            if self.play.side_of(member.id) == Some(!board.mover) { Side::Red } else { Side::Blue };
        let setup = Setup { start: board.position, first, ..history.setup() };
        let computer = self.play.computer().map_or(Level::Sharp.into(), Player::Computer);
        let mut game = Self::new(id, member.clone(), computer, setup, now);
        game.play.mode = Mode::Practice;
        Some(game)
    }

    fn with_play(id: GameId, play: Play, now: Timestamp) -> Self {
        Self {
            id,
            version: Version::default(),
            revision: Revision::default(),
            timing: Timing::new(time_allowed(&play), now),
            play,
            placement: Placement::default(),
            rated_at: None,
        }
    }

    /// Applies a player's action, and says what happened. A refusal leaves the game as it was.
    pub fn act(
        &mut self,
        actor: &Member,
        action: Action,
        now: Timestamp,
    ) -> Result<GameEvent, GameRefusal> {
        let side = self.play.seat(actor, action)?;
        let event = match action {
            Action::Nudge => self.nudge(side, now),
            Action::ClaimWin => self.claim_win(side, now),
            _ => self.play.act(side, action),
        }?;
        self.touch(side, now);
        self.complete(event, now)
    }

    /// Sows for whoever is to move, who may be the computer.
    pub fn sow(&mut self, pit: Pit, now: Timestamp) -> Result<GameEvent, GameRefusal> {
        let event = self.play.act(self.play.board().mover, Action::Sow(pit))?;
        self.complete(event, now)
    }

    /// Gives the computer's answer to an offer to split, if one is still waiting.
    pub fn answer_split(&mut self, agrees: bool, now: Timestamp) -> Option<GameEvent> {
        let event = self.play.answer_split(agrees)?;
        Some(self.update_revision_and_clock(event, now))
    }

    /// Resigns, declines or withdraws, if the game is still open.
    pub fn leave(&mut self, side: Side, now: Timestamp) -> Option<GameEvent> {
        let event = self.play.leave(side)?;
        self.touch(side, now);
        Some(self.update_revision_and_clock(event, now))
    }

    /// Cancels a game that has never had a message.
    pub fn cancel_unshown(&mut self, now: Timestamp) -> Option<GameEvent> {
        if self.placement.message.is_some() {
            return None;
        }
        self.cancel(Cancellation::Unshown, now)
    }

    /// Ends an open game that cannot be played out. The game gets no result, unless it is decided.
    pub fn call_off(&mut self, now: Timestamp) -> Option<GameEvent> {
        if self.play.is_open() && self.play.is_decided() {
            return Some(self.finish(Ending::Decided, now));
        }
        self.cancel(Cancellation::CalledOff, now)
    }

    /// Records a message that shows the game.
    pub fn attach_message(&mut self, mut message: MessageRef) -> Option<GameEvent> {
        if let Mode::Tournament(_) = self.play.mode {
            // A tournament tries to post regardless, so a tap's permissions are ignored.
            message.place.access = Access::Post;
        }
        if !self.placement.has_newer_than(message.id) {
            self.clear_names_outside(message.place.guild);
        }
        self.placement.attach_message(message)
    }

    /// Clears the players' names if `server` is not the game's own, because a nickname must not be
    /// shown outside the server where it was set.
    fn clear_names_outside(&mut self, server: Option<GuildId>) {
        if self.placement.is_in(server) {
            return;
        }
        for side in Side::BOTH {
            if let Player::Member(member) = &mut self.play.players[side] {
                member.name.clear();
            }
        }
    }

    /// Sets the names for drawing this copy of the game in `server`, with `asker`'s name there.
    pub fn name_players_for(&mut self, server: Option<GuildId>, asker: Option<&Member>) {
        self.clear_names_outside(server);
        if let Some(member) = asker {
            self.play.rename(member);
        }
    }

    /// Records that `side` is reposting the board, or refuses if that would hurt the mover.
    pub fn repost(&mut self, side: Side, now: Timestamp) -> Result<(), GameRefusal> {
        if self.has_clock() && self.play.is_waiting(side) {
            self.timing.repost(now)?;
        }
        self.touch(side, now);
        Ok(())
    }

    /// Whether a member's time for a move is running, or will once their turn is shown.
    pub fn has_clock(&self) -> bool {
        self.play.mode.is_between_members() && self.play.mover().is_some()
    }

    /// Extends the deadline by the time in which the board did not yet show the mover's turn.
    pub fn extend_until_shown(&mut self, now: Timestamp) {
        if self.has_clock() {
            let until = self.timing.shown_at.unwrap_or(now);
            self.timing.extend_for(Outage { from: self.timing.changed_at, until });
        }
    }

    /// Stops the clock until the board is shown again, because the mover may not be able to see it.
    pub fn stop_clock(&mut self, now: Timestamp) -> Option<GameEvent> {
        if !self.has_clock() {
            return None;
        }
        self.timing.stop(now);
        Some(GameEvent::ClockStopped)
    }

    /// Gives the mover their whole time again, since they may have been unable to move.
    pub fn reset_clock(&mut self, now: Timestamp) -> Option<GameEvent> {
        if !self.has_clock() {
            return None;
        }
        self.timing.reset(time_allowed(&self.play), now);
        Some(GameEvent::ClockStopped)
    }

    /// Applies the deadline. Between members the move only becomes overdue, and the duel ends two
    /// weeks later if nobody claims the win. Other games and challenges end at once.
    pub fn check_deadline(&mut self, now: Timestamp) -> Option<GameEvent> {
        let has_passed = now > self.timing.deadline;
        match self.play.phase {
            Phase::Playing { .. } if self.duel_ends_at().is_some_and(|end| now > end) => {
                Some(self.finish(Ending::OutOfTime(self.play.board().mover), now))
            }
            Phase::Playing { .. } if self.has_clock() => {
                let has_changed = self.timing.update_urgency(self.play.history.setup().clock, now);
                has_changed.then_some(GameEvent::UrgencyChanged)
            }
            Phase::Playing { .. } if has_passed => {
                Some(self.finish(Ending::Abandoned(Side::Blue), now))
            }
            Phase::Challenge if has_passed => self.cancel(Cancellation::Lapsed, now),
            _ => None,
        }
    }

    /// Ends a game whose move is overdue, unless an outage has given the time back.
    pub fn forfeit(&mut self, now: Timestamp) -> Option<GameEvent> {
        let change = self.check_deadline(now);
        let mover = self.play.mover()?;
        if change.is_some() || !self.timing.is_overdue {
            return change;
        }
        Some(self.finish(Ending::OutOfTime(mover), now))
    }

    /// When [`Game::check_deadline`] or [`Game::check_pings`] next has something to do.
    pub fn next_check(&self) -> Option<Timestamp> {
        if !self.play.is_open() {
            return None;
        }
        let limit =
            if self.timing.is_overdue { self.duel_ends_at() } else { Some(self.timing.deadline) };
        let past_limit = limit.map(|limit| limit + Duration::from_secs(1));
        let ping = self.next_ping().map(|ping| ping.at);
        [self.next_redraw(), past_limit, ping].into_iter().flatten().min()
    }

    /// Returns any ping that is due: for an absent mover, or for the player who may claim the win.
    pub fn check_pings(&mut self, now: Timestamp) -> Option<GameEvent> {
        let ping = self.next_ping().filter(|ping| ping.at <= now)?;
        match ping.reason {
            PingReason::Claim => self.timing.has_claim_ping = true,
            _ => self.timing.record_ping(self.play.history.setup().clock, now),
        }
        Some(GameEvent::PingDue(Ping { at: now, ..ping }))
    }

    /// Pings the mover, even if they have been pinged for this turn already.
    pub fn ping_mover(&mut self, now: Timestamp) -> Ping {
        self.timing.record_ping(self.play.history.setup().clock, now);
        self.ping(self.play.board().mover, PingReason::Turn, now)
    }

    /// The ping that `event` causes, if any. A result or an offer pings only a player who is away.
    pub fn ping_for(&self, event: GameEvent, now: Timestamp) -> Option<Ping> {
        let (sides, reason) = match (event, self.play.mode) {
            (GameEvent::PingDue(ping), _) => return Some(ping),
            // A tournament's game needs no such ping, because the next round pings its players.
            (GameEvent::Ended, Mode::Duel) => (&Side::BOTH[..], PingReason::End),
            (GameEvent::TakebackAsked(asker), _) => (&[!asker][..], PingReason::Takeback),
            (GameEvent::RematchOffered(asker), _) => (&[!asker][..], PingReason::RematchOffer),
            _ => return None,
        };
        let away = *sides.iter().find(|&&side| self.timing.is_away(side, now))?;
        Some(self.ping(away, reason, now))
    }

    pub fn ping(&self, side: Side, reason: PingReason, at: Timestamp) -> Ping {
        Ping { side, reason, at, revision: self.revision }
    }

    /// The users to mention for `ping`: none if the game has moved on or the player is back.
    pub fn users_to_ping(&self, ping: Ping) -> Vec<UserId> {
        if self.revision != ping.revision || self.timing.touched_at[ping.side] > ping.at {
            return Vec::new();
        }
        match ping.reason {
            PingReason::Pairing => self.play.users().collect(),
            _ => self.play.players[ping.side].user().into_iter().collect(),
        }
    }

    /// The server in which this game is rated, if it is.
    pub fn rated_in(&self) -> Option<GuildId> {
        self.ratable_in().filter(|_| self.rated_at.is_some())
    }

    /// Whether the game is unrated only because its players had reached the daily limit.
    pub fn is_over_daily_limit(&self) -> bool {
        let has_begun = self.play.mover().is_some() || self.play.counts_for_record();
        has_begun && self.ratable_in().is_some() && self.rated_at.is_none()
    }

    /// The server in which this game would be rated, ignoring the daily limit.
    pub fn ratable_in(&self) -> Option<GuildId> {
        let is_ratable =
            self.play.mode.is_between_members() && self.play.history.setup().is_ratable();
        self.placement.place?.guild.filter(|_| is_ratable)
    }

    fn next_redraw(&self) -> Option<Timestamp> {
        let at = self.timing.nearly_due_at(self.play.history.setup().clock)?;
        (self.has_clock() && !self.timing.is_nearly_due).then_some(at)
    }

    fn duel_ends_at(&self) -> Option<Timestamp> {
        let end = self.timing.deadline + DAY * Self::DAYS_UNTIL_ABANDONED;
        (self.play.mode == Mode::Duel).then_some(end)
    }

    fn next_ping(&self) -> Option<Ping> {
        let mover = self.play.mover().filter(|_| self.has_clock())?;
        let can_win_on_time =
            self.play.mode == Mode::Duel && self.play.board().certain_winner() != Some(mover);
        if can_win_on_time && self.timing.needs_claim_ping(!mover) {
            return Some(self.ping(!mover, PingReason::Claim, self.timing.deadline));
        }
        let (at, reason) = self.timing.next_ping(mover, self.play.history.setup().clock)?;
        Some(self.ping(mover, reason, at))
    }

    /// Applies `event` to the clock, and then makes the forced moves of players who are on Auto.
    /// They are stored with the move that led to them, so no clock ever runs for them.
    fn complete(&mut self, event: GameEvent, now: Timestamp) -> Result<GameEvent, GameRefusal> {
        self.update_revision_and_clock(event, now);
        match self.play.next_automatic_pit() {
            Some(pit) => self.sow(pit, now),
            None => Ok(event),
        }
    }

    fn finish(&mut self, ending: Ending, now: Timestamp) -> GameEvent {
        let event = self.play.finish(ending);
        self.update_revision_and_clock(event, now)
    }

    fn cancel(&mut self, why: Cancellation, now: Timestamp) -> Option<GameEvent> {
        if !self.play.is_open() {
            return None;
        }
        let event = self.play.cancel(why);
        Some(self.update_revision_and_clock(event, now))
    }

    fn nudge(&mut self, side: Side, now: Timestamp) -> Result<GameEvent, GameRefusal> {
        self.ensure_waiting(side)?;
        self.timing.nudge(side, self.play.history.setup().clock, now)?;
        Ok(GameEvent::PingDue(self.ping(!side, PingReason::Nudge, now)))
    }

    fn claim_win(&mut self, side: Side, now: Timestamp) -> Result<GameEvent, GameRefusal> {
        self.ensure_waiting(side)?;
        if self.play.mode != Mode::Duel {
            return Err(GameRefusal::NotNow);
        }
        if now <= self.timing.deadline {
            return Err(GameRefusal::TimeLeft { deadline: self.timing.deadline });
        }
        Ok(self.play.finish(Ending::OutOfTime(!side)))
    }

    fn ensure_waiting(&self, side: Side) -> Result<(), GameRefusal> {
        match self.play.mover().filter(|_| self.play.mode.is_between_members()) {
            None => Err(GameRefusal::NotNow),
            Some(mover) if mover == side => Err(GameRefusal::YourOwnTurn),
            Some(_) => Ok(()),
        }
    }

    /// Records that `side` did something. Against the computer, that also postpones abandonment.
    fn touch(&mut self, side: Side, now: Timestamp) {
        self.timing.touched_at[side] = now;
        if self.play.is_open() && !self.play.mode.is_between_members() {
            self.timing.postpone(now + time_allowed(&self.play), now);
        }
    }

    /// Raises the revision and restarts the clock, if `event` has outdated the buttons.
    fn update_revision_and_clock(&mut self, event: GameEvent, now: Timestamp) -> GameEvent {
        if event.outdates_buttons() {
            self.revision.0 += 1;
            // A rematch leaves `changed_at` alone, since it is the finished game's end date.
            if !matches!(event, GameEvent::RematchAgreed(_)) {
                self.timing.restart(time_allowed(&self.play), now);
            }
        }
        event
    }
}

/// The time allowed for the next move, or for answering a challenge.
fn time_allowed(play: &Play) -> Duration {
    if play.phase == Phase::Challenge {
        return DAY;
    }
    let per_move = play.history.setup().clock.per_move();
    let is_first_move = !play.history.has_moved(play.board().mover);
    match play.mode {
        Mode::Tournament(_) if is_first_move => per_move.max(MIN_FIRST_MOVE_TIME),
        Mode::Tournament(_) | Mode::Duel => per_move,
        Mode::Computer | Mode::Ladder | Mode::Practice => DAY * Game::DAYS_UNTIL_ABANDONED,
    }
}
