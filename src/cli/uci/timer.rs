//! Decides when a search's time is up, from its limits and from the signals that arrive meanwhile.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::limits::Limits;
use crate::app::search_pool::Effort;

#[derive(Clone, Copy)]
pub enum Signal {
    Stop,
    /// The opponent made the move that was pondered, so the clock starts.
    PonderHit,
    /// A script sends `quit` right after `go`, so the search may still take an ordinary move's time.
    Quit,
}

pub struct Timer {
    signals: Receiver<Signal>,
    /// `None` while the search waits for a signal.
    started: Option<Instant>,
    time: Duration,
}

impl Timer {
    pub fn start(limits: Limits, signals: Receiver<Signal>) -> Self {
        let started = (!limits.waits_for_signal).then(Instant::now);
        Self { signals, started, time: limits.time }
    }

    pub fn has_time(&mut self) -> bool {
        match self.signals.try_recv() {
            Ok(signal) => self.apply(signal),
            Err(TryRecvError::Disconnected) if self.started.is_none() => self.apply(Signal::Stop),
            Err(_) => {}
        }
        self.started.is_none_or(|started| started.elapsed() < self.time)
    }

    /// Blocks a search that has ended early until its signal comes, or none can come any more.
    pub fn wait_until_answer_is_allowed(self) {
        if self.started.is_none() {
            let _ = self.signals.recv();
        }
    }

    fn apply(&mut self, signal: Signal) {
        self.time = match (signal, self.started) {
            (Signal::PonderHit, _) => self.time,
            (Signal::Quit, Some(_)) => self.time.min(Effort::FULL.time),
            (Signal::Quit, None) | (Signal::Stop, _) => Duration::ZERO,
        };
        self.started.get_or_insert_with(Instant::now);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    /// Whether time is left after `signal`. `None` stands for the end of the input.
    fn has_time_after(time: Duration, waits_for_signal: bool, signal: Option<Signal>) -> bool {
        let (signals, receiver) = mpsc::channel();
        let mut timer =
            Timer::start(Limits { depth: 1, nodes: 1, time, waits_for_signal }, receiver);
        assert!(timer.has_time());
        match signal {
            Some(signal) => signals.send(signal).unwrap(),
            None => drop(signals),
        }
        timer.has_time()
    }

    #[test]
    fn pondering_ends_with_any_signal_but_a_hit_which_starts_the_clock() {
        for signal in [Some(Signal::Stop), Some(Signal::Quit), None] {
            assert!(!has_time_after(HOUR, true, signal));
        }
        assert!(has_time_after(HOUR, true, Some(Signal::PonderHit)));
        assert!(!has_time_after(Duration::ZERO, true, Some(Signal::PonderHit)));
    }

    #[test]
    fn a_timed_search_is_ended_by_stop_and_outlasts_the_input() {
        assert!(!has_time_after(HOUR, false, Some(Signal::Stop)));
        assert!(has_time_after(HOUR, false, None));
    }
}
