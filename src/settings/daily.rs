//! When a server's daily post is due.
//!
//! The puzzle changes at midnight UTC, and each is posted once: at the first time in its day that
//! the server's clocks show the chosen hour.

use crate::chat::{ChannelId, DAY, Language, Obstacle, SendPause, Timestamp, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPostSchedule {
    pub channel: ChannelId,
    /// In the server's zone.
    pub hour: u8,
    /// That of the manager who asked for it.
    pub language: Language,
    /// `None` once the posts have stopped for good.
    pub next_at: Option<Timestamp>,
    /// Why the latest posts could not be made, if they could not.
    pub pause: Option<SendPause>,
}

impl DailyPostSchedule {
    /// Its first post is due at once.
    pub fn new(channel: ChannelId, hour: u8, language: Language, now: Timestamp) -> Self {
        Self { channel, hour, language, next_at: Some(now), pause: None }
    }

    /// Says whether today's post is to be made now, and then waits for the next. A day that an
    /// outage has taken whole is not made up for.
    pub fn take_due(&mut self, zone: &Zone, now: Timestamp) -> bool {
        let Some(mut due_at) = self.next_at else { return false };
        if due_at < now.midnight() {
            due_at = zone.next_hour(self.hour, now.midnight());
        }
        let is_due = due_at <= now;
        if is_due {
            due_at = zone.next_hour(self.hour, now.midnight() + DAY);
        }
        self.next_at = Some(due_at);
        is_due
    }

    /// For after the hour or the zone has changed. The same puzzle is still next.
    pub fn reschedule(&mut self, zone: &Zone) {
        self.next_at = self.next_at.map(|at| zone.next_hour(self.hour, at.midnight()));
    }

    /// The next day's post is still tried, unless there is no hope for it.
    pub fn record_obstacle(&mut self, obstacle: Obstacle, now: Timestamp) {
        let pause = SendPause::after(self.pause, obstacle, now);
        self.pause = Some(pause);
        if pause.is_final(now) {
            self.next_at = None;
        }
    }
}
