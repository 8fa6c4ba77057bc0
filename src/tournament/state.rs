//! A tournament's life, from sign-up to podium.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::plan::round_robin;
use super::{Attendance, Entrant, Field, Pairing, Plan, Round, Seat, pairing};
use crate::chat::{
    ChannelId, DAY, GuildId, Language, Member, MessageId, MessageRef, Obstacle, Place, Rights,
    Timestamp, UserId, Zone,
};
use crate::game::{GameId, Play, TournamentId, Version};

/// The pause between rounds, which lets players see how their game ended.
const ROUND_BREAK: Duration = Duration::from_secs(5);
/// How often a weekly tournament checks whether another one still has its channel.
const CHANNEL_POLL_INTERVAL: Duration = Duration::from_mins(5);
/// How long before the start a channel's subscribers are reminded.
const REMINDER_LEAD: Duration = Duration::from_mins(10);
/// Start waits this long, for any tap on Join that is still in flight.
const START_DELAY: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub version: Version,
    /// `None` once the organiser has deleted their data.
    pub organiser: Option<UserId>,
    pub plan: Plan,
    pub venue: Venue,
    pub stage: TournamentStage,
    /// When [`Tournament::advance`] next has something to do.
    pub due_at: Option<Timestamp>,
    pub field: Field,
    pub next_in_series: Option<NextInSeries>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The card, which is the message that shows the sign-up and later the standings.
    pub message: Option<MessageId>,
    pub thread: ThreadState,
    /// The organiser's language.
    pub language: Language,
}

/// The state of the thread for games, which has the card's id. The variants' names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ThreadState {
    Wanted,
    Started,
    Unavailable,
}

/// The variants' names are stored in the database, and appear in exports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentStage {
    /// A later week of a series, whose sign-up has not been posted yet.
    Scheduled,
    SignUp,
    Running,
    Finished,
    TooFew,
    Cancelled,
    #[strum(disabled)]
    Stopped(Obstacle),
}

/// The next tournament in a weekly series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextInSeries {
    pub id: TournamentId,
    pub starts_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    Opened,
    /// The channel has another open tournament, so this one waits for it, or for next week.
    Postponed,
    /// A new round was paired, and the caller must create its games.
    Paired,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    Over,
    Full,
    TooLateToJoin,
    NotEntered,
    Removed,
    /// The member to be removed is not an entrant.
    NobodyToRemove,
    NotOrganiser,
    /// The tournament has started or is weekly, so only a manager may change it.
    OnlyForManagers,
    AlreadyStarted,
    TooFewToStart,
    /// A round's games share their start, so a review of one would help in the others.
    RoundInPlay,
    RematchWhileRunning,
}

impl Tournament {
    pub const ENTRANT_RANGE: RangeInclusive<usize> = 3..=64;

    pub fn new(id: TournamentId, organiser: Option<UserId>, plan: Plan, venue: Venue) -> Self {
        Self {
            id,
            version: Version::default(),
            organiser,
            plan,
            venue,
            stage: TournamentStage::SignUp,
            due_at: Some(plan.starts_at),
            field: Field::default(),
            next_in_series: None,
        }
    }

    /// Whether the tournament is in sign-up or running. A channel can have only one that is.
    pub fn is_open(&self) -> bool {
        matches!(self.stage, TournamentStage::SignUp | TournamentStage::Running)
    }

    /// Whether a weekly tournament that is due to open may replace this one.
    pub fn gives_way_to_weekly(&self) -> bool {
        self.stage == TournamentStage::SignUp && !self.has_enough_entrants()
    }

    pub fn give_way(&mut self) {
        self.end(TournamentStage::TooFew);
    }

    /// The number of rounds, which is at most what it takes for everyone to meet everyone.
    pub fn rounds(&self) -> usize {
        let entrants = &self.field.entrants;
        let starters = entrants.iter().filter(|entrant| !entrant.joined_late).count();
        self.plan.rounds_for(starters).min(round_robin(entrants.len()))
    }

    pub fn takes_late_entries(&self) -> bool {
        2 * self.field.rounds.len() < self.rounds()
    }

    /// Adds an entrant. A former one may rejoin at any time, and joining twice updates the name.
    pub fn join(&mut self, member: &Member) -> Result<(), TournamentRefusal> {
        let is_late = self.stage == TournamentStage::Running;
        match self.field.seat_of(member.id) {
            _ if !self.is_open() => return Err(TournamentRefusal::Over),
            _ if self.field.barred.contains(&member.id) => return Err(TournamentRefusal::Removed),
            Some(seat) => {
                let entrant = &mut self.field.entrants[seat];
                entrant.member = Some(member.clone());
                entrant.attendance = Attendance::Present;
            }
            None if is_late && !self.takes_late_entries() => {
                return Err(TournamentRefusal::TooLateToJoin);
            }
            None if self.field.entrants.len() == *Self::ENTRANT_RANGE.end() => {
                return Err(TournamentRefusal::Full);
            }
            None => {
                self.field.entrants.push(Entrant::new(member.clone(), is_late));
                self.field.mark_removers_of_rivals();
            }
        }
        Ok(())
    }

    /// Withdraws an entrant. Their current game must still be played.
    pub fn leave(&mut self, user: UserId) -> Result<(), TournamentRefusal> {
        if self.field.barred.contains(&user) {
            return Err(TournamentRefusal::Removed);
        }
        let seat = self.field.seat_of(user).ok_or(TournamentRefusal::NotEntered)?;
        self.withdraw(seat, Attendance::Left)
    }

    /// Removes an entrant, who cannot rejoin. Their current game must still be played.
    pub fn remove(&mut self, user: UserId, remover: UserId) -> Result<(), TournamentRefusal> {
        let seat = self.field.seat_of(user).filter(|_| !self.field.barred.contains(&user));
        let seat = seat.ok_or(TournamentRefusal::NobodyToRemove)?;
        if self.stage == TournamentStage::Running {
            self.field.entrants[seat].removed_by = Some(remover);
            self.field.mark_removers_of_rivals();
        }
        self.withdraw(seat, Attendance::Removed)?;
        self.field.barred.push(user);
        Ok(())
    }

    /// The entrants who can be removed, sorted by name.
    pub fn removable(&self) -> Result<Vec<Member>, TournamentRefusal> {
        if !self.is_open() {
            return Err(TournamentRefusal::Over);
        }
        let members = self.field.entrants.iter().filter_map(|entrant| entrant.member.clone());
        let mut members: Vec<_> =
            members.filter(|member| !self.field.barred.contains(&member.id)).collect();
        members.sort_by_cached_key(|member| member.name.to_lowercase());
        Ok(members)
    }

    /// Erases a user. Their results stay without a name, so that the others' standings do not
    /// change. If they have no results, their seat is freed.
    pub fn erase_user(&mut self, user: UserId) {
        if self.organiser == Some(user) {
            self.organiser = None;
        }
        // The refusal is ignored: the user may not have entered, or the tournament may be over.
        self.leave(user).ok();
        if let Some(seat) = self.field.seat_of(user) {
            self.field.entrants[seat].member = None;
            self.field.free_if_never_paired(seat);
        }
        self.field.barred.retain(|&barred| barred != user);
        for entrant in &mut self.field.entrants {
            entrant.removed_by.take_if(|remover| *remover == user);
        }
    }

    /// Checks that `user` may start, cancel or remove. A manager always may. The organiser, who may
    /// be playing, may only during sign-up, and never in a weekly series, which is the server's.
    pub fn ensure_run_by(&self, user: UserId, rights: Rights) -> Result<(), TournamentRefusal> {
        match self.stage {
            _ if self.is_over() => Err(TournamentRefusal::Over),
            _ if rights.is_manager => Ok(()),
            TournamentStage::SignUp if !self.plan.is_weekly && self.organiser == Some(user) => {
                Ok(())
            }
            TournamentStage::SignUp if !self.plan.is_weekly => Err(TournamentRefusal::NotOrganiser),
            _ => Err(TournamentRefusal::OnlyForManagers),
        }
    }

    pub fn start_early(&mut self, now: Timestamp) -> Result<(), TournamentRefusal> {
        match self.stage {
            TournamentStage::SignUp if self.has_enough_entrants() => {
                self.due_at = self.due_at.map(|at| at.min(now + START_DELAY));
            }
            TournamentStage::SignUp | TournamentStage::Scheduled => {
                return Err(TournamentRefusal::TooFewToStart);
            }
            TournamentStage::Running => return Err(TournamentRefusal::AlreadyStarted),
            _ => return Err(TournamentRefusal::Over),
        }
        Ok(())
    }

    /// Ends the tournament early, and any weekly series. Games that have begun are played out.
    pub fn cancel(&mut self) -> Result<(), TournamentRefusal> {
        if self.is_over() {
            return Err(TournamentRefusal::Over);
        }
        self.end(TournamentStage::Cancelled);
        Ok(())
    }

    /// Whether cancelling would drop an entrant or end a weekly series.
    pub fn needs_confirmation_to_cancel(&self) -> bool {
        self.plan.is_weekly || !self.field.entrants.is_empty()
    }

    /// Cancels the tournament but not its weekly series. Returns next week's, if this creates it.
    pub fn cancel_week(
        &mut self,
        next_id: TournamentId,
        zone: &Zone,
        now: Timestamp,
    ) -> Result<Option<Self>, TournamentRefusal> {
        if self.stage != TournamentStage::Scheduled {
            self.cancel()?;
            return Ok(self.schedule_next_in_series(next_id, zone, now));
        }
        // A second tap must not cancel a second week.
        if self.plan.starts_at <= now + DAY * 7 {
            self.postpone(zone, now);
        }
        Ok(None)
    }

    /// Ends the tournament because the bot cannot post. The next step calls its games off.
    pub fn stop(&mut self, obstacle: Obstacle, now: Timestamp) {
        if !self.is_over() {
            self.stage = TournamentStage::Stopped(obstacle);
        }
        self.due_at = self.has_games_in_play().then_some(now);
    }

    pub fn is_due_to_call_off(&self) -> bool {
        self.is_over() && self.due_at.is_some()
    }

    /// Records the card's message, and restarts the sign-up if it came too late for anyone to join.
    pub fn attach_card(&mut self, card: MessageId, now: Timestamp) {
        self.venue.message = Some(card);
        if self.stage == TournamentStage::SignUp && self.is_due(now) && !self.has_enough_entrants()
        {
            self.due_at = Some(now + self.plan.late_sign_up_time());
        }
    }

    /// When to remind subscribers, if the sign-up opens `now`. A short one is half over by then.
    pub fn reminder_at(&self, now: Timestamp) -> Option<Timestamp> {
        let starts_at = self.due_at.filter(|_| self.stage == TournamentStage::SignUp)?;
        Some(starts_at - REMINDER_LEAD.min(starts_at.since(now) / 2))
    }

    /// When the next step is due. A sign-up does not close before its card is posted.
    pub fn next_step_at(&self) -> Option<Timestamp> {
        let awaits_card = self.stage == TournamentStage::SignUp && self.venue.message.is_none();
        self.due_at.filter(|_| !awaits_card)
    }

    /// Records the result of one of the tournament's games.
    pub fn record(&mut self, game: GameId, play: &Play, now: Timestamp) {
        let was_awaited = self.field.record(game, play).is_some();
        if !was_awaited || self.has_games_in_play() {
            return;
        }
        // A removed player's last game may have put them ahead.
        self.field.mark_removers_of_rivals();
        let is_last_round = self.field.rounds.len() == self.rounds();
        let next_step_at = if is_last_round { now } else { now + ROUND_BREAK };
        self.due_at = self.is_open().then_some(next_step_at);
    }

    pub fn is_due_to_pair(&self, now: Timestamp) -> bool {
        self.is_due(now)
            && self.is_open()
            && self.has_enough_entrants()
            && self.field.rounds.len() < self.rounds()
    }

    /// Takes the step that is due, if any. `is_channel_free` means that the channel has no open
    /// tournament, or only one that gives way.
    pub fn advance(
        &mut self,
        now: Timestamp,
        zone: &Zone,
        is_channel_free: bool,
        rng: &mut impl Rng,
        new_id: impl FnMut() -> GameId,
    ) -> Option<Advance> {
        Some(match self.stage {
            _ if !self.is_due(now) => return None,
            TournamentStage::Scheduled if is_channel_free && now < self.plan.starts_at => {
                self.stage = TournamentStage::SignUp;
                self.due_at = Some(self.plan.starts_at);
                Advance::Opened
            }
            TournamentStage::Scheduled if now + CHANNEL_POLL_INTERVAL < self.plan.starts_at => {
                self.due_at = Some(now + CHANNEL_POLL_INTERVAL);
                Advance::Postponed
            }
            TournamentStage::Scheduled => {
                self.postpone(zone, now);
                Advance::Postponed
            }
            TournamentStage::SignUp if !self.has_enough_entrants() => {
                self.end(TournamentStage::TooFew)
            }
            TournamentStage::SignUp => {
                self.field.entrants.shuffle(rng);
                self.next_round(new_id)
            }
            TournamentStage::Running => self.next_round(new_id),
            _ => return None,
        })
    }

    /// Creates next week's tournament, if this one is weekly.
    pub fn schedule_next_in_series(
        &mut self,
        id: TournamentId,
        zone: &Zone,
        now: Timestamp,
    ) -> Option<Self> {
        if !self.plan.is_weekly {
            return None;
        }
        let plan = self.plan.next_week(zone, now);
        self.next_in_series = Some(NextInSeries { id, starts_at: plan.starts_at });
        // Try for a thread again, since the bot's permissions may have changed by then.
        let venue = Venue { message: None, thread: ThreadState::Wanted, ..self.venue };
        let next_in_series = Self::new(id, self.organiser, plan, venue);
        Some(Self {
            stage: TournamentStage::Scheduled,
            due_at: Some(plan.opens_at),
            ..next_in_series
        })
    }

    /// The [`Self::winning_entrants`] who have not deleted their data.
    pub fn winners(&self) -> Vec<UserId> {
        self.winning_entrants().into_iter().filter_map(Entrant::user).collect()
    }

    /// Everyone who shares first place in a finished tournament.
    pub fn winning_entrants(&self) -> Vec<&Entrant> {
        if self.stage != TournamentStage::Finished {
            return Vec::new();
        }
        let standings = self.field.standings();
        let first = standings.iter().filter(|placing| placing.rank == 1 && placing.is_on_podium());
        first.map(|placing| &self.field.entrants[placing.seat]).collect()
    }

    fn postpone(&mut self, zone: &Zone, now: Timestamp) {
        self.plan = self.plan.next_week(zone, now);
        self.due_at = Some(self.plan.opens_at);
    }

    fn withdraw(&mut self, seat: Seat, why: Attendance) -> Result<(), TournamentRefusal> {
        match self.stage {
            TournamentStage::SignUp => {
                self.field.entrants.remove(seat);
            }
            TournamentStage::Running => self.field.entrants[seat].stop_playing(why),
            _ => return Err(TournamentRefusal::Over),
        }
        Ok(())
    }

    fn is_due(&self, now: Timestamp) -> bool {
        self.next_step_at().is_some_and(|at| at <= now)
    }

    pub fn is_over(&self) -> bool {
        !self.is_open() && self.stage != TournamentStage::Scheduled
    }

    fn has_games_in_play(&self) -> bool {
        self.field.undecided().next().is_some()
    }

    fn has_enough_entrants(&self) -> bool {
        Self::ENTRANT_RANGE.contains(&self.field.entrants.len())
    }

    fn next_round(&mut self, mut new_id: impl FnMut() -> GameId) -> Advance {
        let rounds_left = self.rounds().saturating_sub(self.field.rounds.len());
        let Some(matching) = pairing::pair(&self.field, rounds_left) else {
            self.field.finish();
            return self.end(TournamentStage::Finished);
        };
        let pairing = |(first, second)| Pairing {
            first,
            second,
            game: new_id(),
            board: None,
            decision: None,
        };
        let pairings = matching.pairs.into_iter().map(pairing).collect();
        self.field.rounds.push(Round { pairings, bye: matching.bye });
        self.stage = TournamentStage::Running;
        self.due_at = None;
        Advance::Paired
    }

    fn end(&mut self, stage: TournamentStage) -> Advance {
        self.stage = stage;
        self.due_at = None;
        Advance::Ended
    }
}

impl TournamentStage {
    /// The stage's name in the database and in exports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stopped(obstacle) => obstacle.into(),
            other => other.into(),
        }
    }
}

impl Venue {
    pub fn place(self) -> Place {
        Place::for_posts(self.guild, self.channel)
    }

    pub fn card(self) -> Option<MessageRef> {
        Some(MessageRef { id: self.message?, place: self.place() })
    }

    pub fn place_for_games(self) -> Place {
        match (self.thread, self.message) {
            (ThreadState::Started, Some(card)) => Place::for_posts(self.guild, ChannelId(card.0)),
            _ => self.place(),
        }
    }
}
