//! A game's clock and deadline, and what decides when its players are pinged.

use std::time::Duration;

use super::{GameRefusal, PingReason};
use crate::chat::{DAY, Timestamp};
use crate::rules::{BySide, Side};

/// A player who has not touched the game for this long is away.
const AWAY_AFTER: Duration = Duration::from_mins(2);
/// The time that a mover needs to find a reposted board and move on it.
const TIME_AFTER_REPOST: Duration = Duration::from_mins(1);
/// Reposts are limited because each one deletes the board that the mover is about to tap.
const MAX_REPOSTS_PER_TURN: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timing {
    pub changed_at: Timestamp,
    /// When the time for the next move, or for accepting a challenge, runs out.
    pub deadline: Timestamp,
    /// When the board first showed the current turn. The clock runs from then.
    pub shown_at: Option<Timestamp>,
    /// Outages up to this time have already been added to the deadline.
    pub counted_until: Timestamp,
    /// The deadline of a game between members had passed at the last check.
    pub is_overdue: bool,
    /// A fast clock was within its warning time at the last check.
    pub is_nearly_due: bool,
    /// How many times the waiting player has reposted the board in this turn.
    pub reposts: u8,
    /// The deadline was extended because the board was reposted in the mover's last minute.
    pub has_extra_minute: bool,
    /// The waiting player has been told that they may claim the win on time.
    pub has_claim_ping: bool,
    pub pings_sent: PingsSent,
    /// When each player last did anything to the game.
    pub touched_at: BySide<Timestamp>,
    /// When each player last nudged the other.
    pub nudged_at: BySide<Option<Timestamp>>,
}

/// The last kind of ping that the mover has had for the current move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::EnumString, strum::IntoStaticStr)]
pub enum PingsSent {
    #[strum(serialize = "uncalled")]
    Nothing,
    #[strum(serialize = "called")]
    Turn,
    #[strum(serialize = "reminded")]
    Reminder,
}

/// A period in which the bot was down, so nobody could move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Timing {
    pub(super) fn new(allowed: Duration, now: Timestamp) -> Self {
        Self {
            changed_at: now,
            deadline: now + allowed,
            shown_at: None,
            counted_until: now,
            is_overdue: false,
            has_extra_minute: false,
            has_claim_ping: false,
            is_nearly_due: false,
            reposts: 0,
            pings_sent: PingsSent::Nothing,
            touched_at: BySide::from_fn(|_| now),
            nudged_at: BySide::default(),
        }
    }

    /// Starts the clock for a new move, and clears the last move's counters.
    pub(super) fn restart(&mut self, allowed: Duration, now: Timestamp) {
        self.changed_at = now;
        self.reposts = 0;
        self.has_extra_minute = false;
        self.has_claim_ping = false;
        self.pings_sent = PingsSent::Nothing;
        self.reset(allowed, now);
    }

    /// Gives the current move its whole time again, counted from when the board is next shown.
    pub(super) fn reset(&mut self, allowed: Duration, now: Timestamp) {
        self.deadline = now + allowed;
        self.is_overdue = false;
        self.is_nearly_due = false;
        self.stop(now);
    }

    /// The clock stands still until the board is next shown.
    pub(super) fn stop(&mut self, now: Timestamp) {
        self.shown_at = None;
        self.counted_until = now;
    }

    pub(super) fn postpone(&mut self, deadline: Timestamp, now: Timestamp) {
        self.deadline = self.deadline.max(deadline);
        self.counted_until = now;
    }

    /// Adds the part of `outage` in which the clock ran. Apply outages oldest first.
    pub fn extend_for(&mut self, outage: Outage) {
        let from = outage.from.max(self.counted_until);
        if from <= self.deadline {
            self.deadline = self.deadline + outage.until.since(from);
        }
        self.counted_until = self.counted_until.max(outage.until);
    }

    /// Counts a repost by the waiting player. There is no limit after the deadline, because they
    /// may need a new board to claim the win.
    pub(super) fn repost(&mut self, now: Timestamp) -> Result<(), GameRefusal> {
        if now > self.deadline {
            return Ok(());
        }
        if self.reposts >= MAX_REPOSTS_PER_TURN {
            return Err(GameRefusal::TooManyReposts);
        }
        self.extend_for_repost(now)?;
        self.reposts += 1;
        Ok(())
    }

    /// Makes sure that the mover has a minute left after a repost, which voids any tap on the old
    /// board. The extension is given once a turn, and further reposts are refused. So the waiting
    /// player can neither run the clock down nor stop it.
    fn extend_for_repost(&mut self, now: Timestamp) -> Result<(), GameRefusal> {
        let is_last_minute = now <= self.deadline && self.deadline < now + TIME_AFTER_REPOST;
        if !is_last_minute {
            return Ok(());
        }
        if self.has_extra_minute {
            return Err(GameRefusal::LastMinute { deadline: self.deadline });
        }
        self.has_extra_minute = true;
        self.postpone(now + TIME_AFTER_REPOST, now);
        Ok(())
    }

    /// Brings `is_nearly_due` and `is_overdue` up to date, and says whether either has changed.
    pub(super) fn update_urgency(&mut self, clock: Clock, now: Timestamp) -> bool {
        let before = (self.is_nearly_due, self.is_overdue);
        self.is_nearly_due = self.nearly_due_at(clock).is_some_and(|at| now >= at);
        self.is_overdue = now > self.deadline;
        before != (self.is_nearly_due, self.is_overdue)
    }

    pub(super) fn nearly_due_at(&self, clock: Clock) -> Option<Timestamp> {
        Some(self.deadline - clock.warning_time()?)
    }

    pub(super) fn is_away(&self, side: Side, now: Timestamp) -> bool {
        self.touched_at[side] + AWAY_AFTER <= now
    }

    /// When `mover` is next pinged if they do nothing, and why.
    pub(super) fn next_ping(&self, mover: Side, clock: Clock) -> Option<(Timestamp, PingReason)> {
        let away_at = self.touched_at[mover] + AWAY_AFTER;
        match self.pings_sent {
            PingsSent::Nothing => Some((away_at, PingReason::Turn)),
            PingsSent::Turn if !self.is_overdue => {
                let remind_at = self.deadline - clock.reminder()?;
                Some((away_at.max(remind_at), PingReason::Reminder))
            }
            PingsSent::Turn | PingsSent::Reminder => None,
        }
    }

    /// Whether the `waiting` player still has to be told that the mover's time is up.
    pub(super) fn needs_claim_ping(&self, waiting: Side) -> bool {
        self.is_overdue && !self.has_claim_ping && self.touched_at[waiting] <= self.deadline
    }

    /// Records a ping for the turn. One sent after the reminder's time counts as the reminder.
    pub(super) fn record_ping(&mut self, clock: Clock, now: Timestamp) {
        let is_late = clock.reminder().is_some_and(|left| self.deadline - left <= now);
        let sent = if is_late { PingsSent::Reminder } else { PingsSent::Turn };
        self.pings_sent = self.pings_sent.max(sent);
    }

    pub(super) fn nudge(
        &mut self,
        by: Side,
        clock: Clock,
        now: Timestamp,
    ) -> Result<(), GameRefusal> {
        if let Some(last) = self.nudged_at[by] {
            let next = last + AWAY_AFTER.max(clock.per_move() / 4);
            if now < next {
                return Err(GameRefusal::NudgedRecently { next });
            }
        }
        self.extend_for_repost(now)?;
        self.nudged_at[by] = Some(now);
        self.record_ping(clock, now);
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum Clock {
    #[strum(serialize = "1m")]
    OneMinute,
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
            Self::OneMinute => Duration::from_mins(1),
            Self::FiveMinutes => Duration::from_mins(5),
            Self::OneDay => DAY,
            Self::ThreeDays => DAY * 3,
        }
    }

    /// Whether a move has minutes and not days. Phones do not count a relative timestamp down, so a
    /// fast game's board is redrawn near the deadline.
    pub fn is_fast(self) -> bool {
        self.warning_time().is_some()
    }

    /// How long before the deadline the board is redrawn, on the fast clocks.
    pub(super) fn warning_time(self) -> Option<Duration> {
        match self {
            Self::OneMinute => Some(Duration::from_secs(20)),
            Self::FiveMinutes => Some(Duration::from_mins(1)),
            Self::OneDay | Self::ThreeDays => None,
        }
    }

    /// How long before the deadline the mover is reminded, on the clocks that are slow enough.
    pub(super) fn reminder(self) -> Option<Duration> {
        match self {
            Self::OneMinute | Self::FiveMinutes => None,
            Self::OneDay | Self::ThreeDays => Some(self.per_move() / 4),
        }
    }
}
