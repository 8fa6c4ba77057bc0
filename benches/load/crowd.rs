//! Many duels, tapped in turn at a steady rate whether or not the bot keeps up.

use std::fmt;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::Instant;

use crate::bot_process::BotProcess;
use crate::harness::{Message, Person, mover};

const LOST_AFTER: Duration = Duration::from_secs(5);

pub struct Crowd {
    duels: Vec<([Person; 2], Message)>,
    taps: usize,
    /// The ids of the bot's processes, whose CPU time is counted.
    pub processes: Vec<u32>,
}

pub struct Report {
    rate: u32,
    /// The time from when each tap was due until its answer, sorted.
    latencies: Vec<Duration>,
    /// How many taps were not answered with the next board in their callback.
    misses: usize,
    /// The bot's CPU time, over all its threads.
    cpu: Duration,
}

impl Crowd {
    /// Starts `count` duels, with players numbered from `first`.
    pub async fn start_duels(t: &BotProcess, first: u64, count: u64) -> Self {
        let duel = async |number: u64| {
            let players = [0, 1].map(|seat| Person::new(10_000_000 + 2 * number + seat, "Player"));
            let board = t.duel(&players[0], &players[1]).await;
            (players, board)
        };
        Self {
            duels: stream::iter(first..first + count).map(duel).buffered(48).collect().await,
            taps: 0,
            processes: t.process.iter().map(|process| process.id()).collect(),
        }
    }

    pub async fn tap(&mut self, t: &BotProcess, rate: u32, seconds: u32) -> Report {
        self.tap_while(t, rate, |number| number < rate * seconds).await
    }

    /// Taps for as long as `goes_on` returns true for the next tap's number.
    pub async fn tap_while(
        &mut self,
        t: &BotProcess,
        rate: u32,
        mut goes_on: impl FnMut(u32) -> bool,
    ) -> Report {
        let started = Instant::now();
        let mut pending = Vec::new();
        let cpu_before = self.cpu_time();
        for number in (0..).take_while(|&number| goes_on(number)) {
            let due = started + Duration::from_secs(1) * number / rate;
            tokio::time::sleep_until(due).await;
            let (players, board) = self.next_open(t);
            let pits = board.playable();
            let answer = t.tap(
                mover(&board, players.each_ref()),
                &board,
                pits[number as usize % 7 % pits.len()],
            );
            let revision = board.state().unwrap().1;
            let lateness = due.elapsed();
            pending.push(tokio::spawn(async move {
                // An overloaded endpoint closes connections past its limit, and those taps are lost.
                let Ok(answer) = tokio::time::timeout(LOST_AFTER, answer).await else {
                    return (false, LOST_AFTER);
                };
                let is_next =
                    answer.message.state().is_some_and(|(_, shown)| shown == revision + 1);
                (answer.callback == 7 && is_next, lateness + answer.latency)
            }));
        }
        let mut report = Report::empty(rate);
        for tap in pending {
            let (is_right, latency) = tap.await.unwrap();
            report.misses += usize::from(!is_right);
            report.latencies.push(latency);
        }
        // Wait for the writes that taps have deferred, since they are part of the cost.
        tokio::time::sleep(Duration::from_millis(400)).await;
        report.cpu = self.cpu_time() - cpu_before;
        report.latencies.sort_unstable();
        report
    }

    /// Raises the rate until one fails its limits twice, since one failure may be the machine's.
    pub async fn tap_ever_faster(&mut self, t: &BotProcess, from: u32) {
        for rate in (from..=5000).step_by(250) {
            let mut is_within_limits = async || {
                let report = self.tap(t, rate, 5).await;
                println!("  {report}");
                report.is_within_limits()
            };
            if !is_within_limits().await && !is_within_limits().await {
                break;
            }
        }
    }

    fn cpu_time(&self) -> Duration {
        self.processes.iter().copied().map(cpu_time).sum()
    }

    fn next_open(&mut self, t: &BotProcess) -> ([Person; 2], Message) {
        loop {
            self.taps += 1;
            let (players, first) = &self.duels[self.taps % self.duels.len()];
            // On a slow machine, a player who has been away is pinged, which replaces their board.
            let board = t.state().messages.get(&first.id).cloned();
            if let Some(board) = board.filter(|board| !board.playable().is_empty()) {
                return (players.clone(), board);
            }
        }
    }
}

/// The process's CPU time, in steps of 10 ms. It is zero except on Linux.
fn cpu_time(process: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"));
    let stat = stat.unwrap_or_default();
    let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u32>().unwrap());
    Duration::from_millis(10) * ticks.sum()
}

impl Report {
    /// Combines the reports of several runs at one rate.
    pub fn total(reports: Vec<Self>) -> Self {
        let mut total = Self::empty(reports[0].rate);
        for report in reports {
            total.latencies.extend(report.latencies);
            total.misses += report.misses;
            total.cpu += report.cpu;
        }
        total.latencies.sort_unstable();
        total
    }

    fn empty(rate: u32) -> Self {
        Self { rate, latencies: Vec::new(), misses: 0, cpu: Duration::ZERO }
    }

    pub fn is_within_limits(&self) -> bool {
        self.misses == 0
            && self.percentile(95) < Duration::from_millis(25)
            && self.percentile(99) < Duration::from_millis(50)
    }

    fn percentile(&self, percent: usize) -> Duration {
        self.latencies[(self.latencies.len() - 1) * percent / 100]
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p95, p99, slowest] = [50, 95, 99, 100].map(|percent| self.percentile(percent));
        let rate = self.rate;
        let misses = self.misses;
        let cpu = self.cpu.as_micros() / self.latencies.len() as u128;
        write!(
            f,
            "{rate} taps a second: median {median:.1?}, p95 {p95:.1?}, p99 {p99:.1?}, slowest {slowest:.1?}, {misses} missed, {cpu} µs of CPU each"
        )
    }
}
