//! Gathers the writes that queue up, so that they share one commit and so one sync of the disk.
//! Nobody hears of success before the whole batch is stored.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{io, thread};

use tokio::sync::oneshot;
use tracing::warn;

use super::writer::{Outcome, Writer};
use crate::store::Writes;

/// A commit costs half as much CPU as a tap. Under load, this gathers several taps for each. Tests in
/// simulated time have no real time to spare.
const BETWEEN_COMMITS: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 5 });
/// How long writes that nobody waits for may wait for a commit to share.
const LONGEST_DELAY: Duration = Duration::from_millis(250);
const MOST_DELAYED: usize = 4096;

pub struct Committer {
    /// Each sender waits for its answer, so the limits on interactions and jobs bound this queue.
    requests: Sender<Request>,
    delayed: SyncSender<Writes>,
}

enum Request {
    Commit(Writes, oneshot::Sender<Outcome>),
    Close(oneshot::Sender<()>),
}

/// Writes that share a commit, and whoever waits for each.
#[derive(Default)]
pub(super) struct Batch {
    writes: Vec<Writes>,
    waiters: Vec<Option<oneshot::Sender<Outcome>>>,
}

impl Committer {
    pub fn start(writer: Writer) -> io::Result<Self> {
        let (requests, queue) = mpsc::channel();
        let (delayed, backlog) = mpsc::sync_channel(MOST_DELAYED);
        let builder = thread::Builder::new().name("committer".to_owned());
        builder.spawn(move || serve(writer, &queue, &backlog))?;
        Ok(Self { requests, delayed })
    }

    pub async fn commit(&self, writes: Writes) -> Outcome {
        let (waiter, outcome) = oneshot::channel();
        self.requests.send(Request::Commit(writes, waiter)).map_err(|_| sqlx::Error::PoolClosed)?;
        outcome.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    /// Past the queue's limit they are dropped, as a crash would drop them.
    pub fn commit_later(&self, writes: Writes) {
        self.delayed.try_send(writes).ok();
    }

    /// Every commit takes the delayed writes with it, even one that has nothing of its own.
    pub async fn flush(&self) {
        self.commit(Writes::default()).await.ok();
    }

    /// Commits what is queued, and closes the connection.
    pub async fn close(&self) {
        let (waiter, closed) = oneshot::channel();
        // Either fails only if the connection is closed already.
        self.requests.send(Request::Close(waiter)).ok();
        closed.await.ok();
    }
}

fn serve(mut writer: Writer, requests: &Receiver<Request>, delayed: &Receiver<Writes>) {
    let mut closer = None;
    while closer.is_none() {
        let mut arrived = match requests.recv_timeout(LONGEST_DELAY) {
            Ok(request) => vec![request],
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        arrived.extend(requests.try_iter());
        let mut batch = Batch::default();
        // These go first, since whoever commits may count on what they left for later.
        for writes in delayed.try_iter() {
            batch.add(writes, None);
        }
        for request in arrived {
            match request {
                Request::Commit(writes, waiter) => batch.add(writes, Some(waiter)),
                Request::Close(waiter) => closer = Some(waiter),
            }
        }
        if !batch.writes.is_empty() {
            let started = Instant::now();
            batch.commit(&mut writer);
            thread::sleep(BETWEEN_COMMITS.saturating_sub(started.elapsed()));
        }
    }
    if let Err(fault) = writer.close() {
        warn!("the database was not closed cleanly: {fault}");
    }
    if let Some(closer) = closer {
        closer.send(()).ok();
    }
}

impl Batch {
    pub(super) fn add(&mut self, writes: Writes, waiter: Option<oneshot::Sender<Outcome>>) {
        self.writes.push(writes);
        self.waiters.push(waiter);
    }

    pub(super) fn commit(self, writer: &mut Writer) {
        let outcomes = match writer.commit(&self.writes) {
            Ok(outcomes) => outcomes,
            Err(fault) => vec![Err(fault); self.writes.len()],
        };
        for (waiter, outcome) in self.waiters.into_iter().zip(outcomes) {
            if let Some(waiter) = waiter {
                // A waiter that has gone needs no answer.
                waiter.send(outcome).ok();
            }
        }
    }
}
