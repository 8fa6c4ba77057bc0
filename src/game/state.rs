//! A game as it is stored: its play, its timing and its message, kept in step.

use std::time::Duration;

use super::{
    Action, Cancellation, Ending, Event, GameId, Mode, Occasion, Phase, Ping, PingsSent, Placement,
    Play, Player, Refusal, Revision, Setup, Timing, TournamentRound, Version,
};
use crate::chat::{DAY, GuildId, Member, MessageRef, Timestamp};
use crate::engine::Level;
use crate::rules::{BySide, Pit, Side};

/// The least time for a player's first move in a tournament.
const FIRST_MOVE: Duration = Duration::from_mins(2);
/// How long past its deadline a tournament's game may wait to be posted.
const WAIT_FOR_MESSAGE: Duration = Duration::from_hours(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub version: Version,
    pub revision: Revision,
    pub play: Play,
    pub timing: Timing,
    pub placement: Placement,
}

impl Game {
    pub const DAYS_UNTIL_ABANDONED: u32 = 14;

    /// A game against the computer starts at once. Any other is a challenge.
    pub fn new(id: GameId, blue: Member, red: Player, setup: Setup, now: Timestamp) -> Self {
        let mode = Mode::against(&red);
        let phase = if mode == Mode::Duel { Phase::Challenge } else { Phase::PLAYING };
        let players = BySide { blue: Player::Member(blue), red };
        Self::of(id, Play::new(mode, players, setup, phase), now)
    }

    /// A tournament's game. Its first message calls both players.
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
        let mut game = Self::of(id, play, now);
        game.timing.pings_sent = PingsSent::Turn;
        game
    }

    /// The same players and start, with the other side first. Practice just begins again.
    pub fn rematch(&self, id: GameId, now: Timestamp) -> Self {
        let setup = self.play.history.setup();
        let (mode, setup) = match self.play.mode {
            Mode::Practice => (Mode::Practice, setup),
            Mode::Tournament(_) => (Mode::Duel, setup.swapped()),
            same => (same, setup.swapped()),
        };
        let play = Play::new(mode, self.play.players.clone(), setup, Phase::PLAYING);
        let mut game = Self::of(id, play, now);
        game.timing.touched_at = self.timing.touched_at;
        game.placement = Placement { message: None, ..self.placement };
        game
    }

    /// A game against the computer from before move `index`, in which `member` keeps their row.
    /// A spectator gets the mover's.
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

    fn of(id: GameId, play: Play, now: Timestamp) -> Self {
        let (version, revision, placement) = Default::default();
        Self {
            id,
            version,
            revision,
            timing: Timing::new(time_allowed(&play), now),
            play,
            placement,
        }
    }

    /// Applies a player's action, and says what happened. A refusal leaves the game as it was.
    pub fn act(
        &mut self,
        actor: &Member,
        action: Action,
        now: Timestamp,
    ) -> Result<Event, Refusal> {
        let side = self.play.seat(actor, action)?;
        let event = match action {
            Action::Nudge => self.nudge(side, now),
            Action::ClaimWin => self.claim_win(side, now),
            _ => self.play.act(side, action),
        }?;
        self.touch(side, now);
        Ok(self.keep_in_step(event, now))
    }

    /// Sows for whoever is to move, who may be the computer.
    pub fn sow(&mut self, pit: Pit, now: Timestamp) -> Result<Event, Refusal> {
        let event = self.play.act(self.play.board().mover, Action::Sow(pit))?;
        Ok(self.keep_in_step(event, now))
    }

    /// Resigns, declines or withdraws, if the game is still open.
    pub fn leave(&mut self, side: Side, now: Timestamp) -> Option<Event> {
        let event = self.play.leave(side)?;
        self.touch(side, now);
        Some(self.keep_in_step(event, now))
    }

    /// Cancels a game that has never had a message.
    pub fn cancel_unshown(&mut self, now: Timestamp) -> Option<Event> {
        (self.play.is_open() && self.placement.message.is_none()).then(|| {
            let event = self.play.cancel(Cancellation::Unshown);
            self.keep_in_step(event, now)
        })
    }

    /// Ends an open game with no result.
    pub fn call_off(&mut self, now: Timestamp) -> Option<Event> {
        let event = self.play.is_open().then(|| self.play.cancel(Cancellation::CalledOff))?;
        Some(self.keep_in_step(event, now))
    }

    /// Takes note of a message that shows the game. A tournament's clock runs from the first.
    pub fn adopt(&mut self, post: MessageRef, now: Timestamp) -> Option<Event> {
        if matches!(self.play.mode, Mode::Tournament(_)) && self.placement.message.is_none() {
            self.timing.postpone(now + time_allowed(&self.play), now);
        }
        self.placement.adopt(post)
    }

    /// `side` is moving the game to a new message.
    pub fn repost(&mut self, side: Side, now: Timestamp) {
        if self.play.is_waiting(side) {
            self.timing.allow_for_new_message(now);
        }
        self.touch(side, now);
    }

    pub fn is_due_to_forfeit(&self, now: Timestamp) -> bool {
        self.play.is_open()
            && matches!(self.play.mode, Mode::Tournament(_))
            && now > self.expires_at()
    }

    /// Acts on the deadline. Only a tournament's duel forfeits by itself. In any other, the waiting
    /// player decides.
    pub fn check_deadline(&mut self, now: Timestamp) -> Option<Event> {
        let has_passed = now > self.expires_at();
        let event = match self.play.phase {
            Phase::Playing { .. } if self.is_due_to_forfeit(now) => match self.placement.message {
                Some(_) => self.play.finish(Ending::OutOfTime(self.play.board().mover)),
                None => self.play.cancel(Cancellation::Unshown),
            },
            Phase::Playing { .. } if self.play.mode.is_between_members() => {
                let had_passed = std::mem::replace(&mut self.timing.is_overdue, has_passed);
                return (had_passed != has_passed).then_some(Event::OverdueToggled);
            }
            Phase::Playing { .. } if has_passed => self.play.finish(Ending::Abandoned(Side::Blue)),
            Phase::Challenge if has_passed => self.play.cancel(Cancellation::Lapsed),
            _ => return None,
        };
        Some(self.keep_in_step(event, now))
    }

    /// Calls a duel's mover, if they are away and it is time to.
    pub fn check_mover(&mut self, now: Timestamp) -> Option<Event> {
        let ping = self.next_ping().filter(|ping| ping.at <= now)?;
        self.timing.note_ping(self.play.history.setup().clock, now);
        Some(Event::PingDue(Ping { at: now, ..ping }))
    }

    /// When one of the two checks will next find something. A game against the computer waits for
    /// its player to come back instead.
    pub fn next_check(&self) -> Option<Timestamp> {
        let is_running =
            self.play.is_open() && self.play.mode.is_between_members() && !self.timing.is_overdue;
        let deadline = is_running.then(|| self.expires_at() + Duration::from_secs(1));
        deadline.into_iter().chain(self.next_ping().map(|ping| ping.at)).min()
    }

    /// Whom `event` calls. News is only for a player who is away at that moment.
    pub fn ping_for(&self, event: Event, now: Timestamp) -> Option<Ping> {
        let (sides, occasion) = match event {
            Event::PingDue(ping) => return Some(ping),
            // The next round calls them soon enough.
            Event::Ended if matches!(self.play.mode, Mode::Tournament(_)) => return None,
            Event::Ended => (&Side::BOTH[..], Occasion::End),
            Event::TakebackAsked(asker) => (&[!asker][..], Occasion::Takeback),
            Event::RematchOffered(asker) => (&[!asker][..], Occasion::RematchOffer),
            _ => return None,
        };
        let side = *sides.iter().find(|&&side| self.timing.is_away(side, now))?;
        self.play.mode.is_between_members().then_some(self.ping(side, occasion, now))
    }

    pub fn ping(&self, side: Side, occasion: Occasion, at: Timestamp) -> Ping {
        Ping { side, occasion, at, revision: self.revision }
    }

    /// Whether a call that has had to wait is still true, and its player has not come meanwhile.
    pub fn still_needs(&self, ping: Ping) -> bool {
        self.revision == ping.revision && self.timing.touched_at[ping.side] <= ping.at
    }

    /// The server whose ratings this game bears on.
    pub fn rated_in(&self) -> Option<GuildId> {
        let is_rated =
            self.play.mode.is_between_members() && self.play.history.setup().is_ratable();
        self.placement.place?.guild.filter(|_| is_rated)
    }

    fn expires_at(&self) -> Timestamp {
        let is_unposted =
            matches!(self.play.mode, Mode::Tournament(_)) && self.placement.message.is_none();
        self.timing.deadline + if is_unposted { WAIT_FOR_MESSAGE } else { Duration::ZERO }
    }

    fn next_ping(&self) -> Option<Ping> {
        let side = self.play.mover().filter(|_| self.play.mode.is_between_members())?;
        let (at, occasion) = self.timing.next_ping(side, self.play.history.setup().clock)?;
        Some(self.ping(side, occasion, at))
    }

    fn nudge(&mut self, side: Side, now: Timestamp) -> Result<Event, Refusal> {
        self.ensure_waiting(side)?;
        self.timing.nudge(side, self.play.history.setup().clock, now)?;
        Ok(Event::PingDue(self.ping(!side, Occasion::Nudge, now)))
    }

    fn claim_win(&mut self, side: Side, now: Timestamp) -> Result<Event, Refusal> {
        self.ensure_waiting(side)?;
        if now <= self.timing.deadline {
            return Err(Refusal::TimeLeft { deadline: self.timing.deadline });
        }
        Ok(self.play.finish(Ending::OutOfTime(!side)))
    }

    fn ensure_waiting(&self, side: Side) -> Result<(), Refusal> {
        match self.play.mover().filter(|_| self.play.mode.is_between_members()) {
            None => Err(Refusal::NotNow),
            Some(mover) if mover == side => Err(Refusal::YourOwnTurn),
            Some(_) => Ok(()),
        }
    }

    /// A game against the computer is not abandoned while its player does anything with it.
    fn touch(&mut self, side: Side, now: Timestamp) {
        self.timing.touched_at[side] = now;
        if self.play.is_open() && !self.play.mode.is_between_members() {
            self.timing.postpone(now + time_allowed(&self.play), now);
        }
    }

    /// Keeps the revision and the clock in step with the play.
    fn keep_in_step(&mut self, event: Event, now: Timestamp) -> Event {
        if event.outdates_buttons() {
            self.revision.0 += 1;
            // A finished game keeps the date of its end.
            if !matches!(event, Event::RematchAgreed(_)) {
                self.timing.restart(time_allowed(&self.play), now);
            }
        }
        event
    }
}

/// How long the next step may take.
fn time_allowed(play: &Play) -> Duration {
    if play.phase == Phase::Challenge {
        return DAY;
    }
    let per_move = play.history.setup().clock.per_move();
    let is_first_move = !play.history.has_moved(play.board().mover);
    match play.mode {
        Mode::Tournament(_) if is_first_move => per_move.max(FIRST_MOVE),
        Mode::Tournament(_) | Mode::Duel => per_move,
        Mode::Computer | Mode::Ladder | Mode::Practice => DAY * Game::DAYS_UNTIL_ABANDONED,
    }
}
