//! Tells whether a game's message was left showing the newest board.
//!
//! Nobody waits for anybody. Whoever may send a board makes a [`Sender`] before reading the game,
//! and the last to finish hears whether an older board may have landed on top of a newer one. Another
//! process's sends are not seen here, so beside others the database is asked as well.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::app::owed;
use crate::app::play::games;
use crate::game::{GameId, Version};
use crate::pending::{Task, Work};
use crate::store::Store;

pub struct Sends {
    overlaps: Mutex<HashMap<GameId, Overlap>>,
    is_sole: bool,
}

/// The sends for one game that overlap in time.
#[derive(Default)]
struct Overlap {
    senders: u32,
    newest: Option<Version>,
    is_in_doubt: bool,
    is_owed: bool,
}

pub struct Sender<'a> {
    sends: &'a Sends,
    game: GameId,
    has_finished: bool,
}

/// What is left to do about the game's owed board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    /// Nothing: none was sent, or another sender will see to it.
    Leave,
    Shown {
        version: Version,
        is_owed: bool,
    },
    Redraw(Version),
}

impl Sends {
    /// `is_sole` says that no other process sends boards.
    pub fn new(is_sole: bool) -> Self {
        Self { overlaps: Mutex::default(), is_sole }
    }

    pub fn sender(&self, game: GameId) -> Sender<'_> {
        self.map().entry(game).or_default().senders += 1;
        Sender { sends: self, game, has_finished: false }
    }

    fn map(&self) -> MutexGuard<'_, HashMap<GameId, Overlap>> {
        self.overlaps.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sender<'_> {
    /// Awaits a `request` that shows `version`. `is_owed` says whether a commit owes that board.
    pub async fn send<T, E>(
        &self,
        version: Version,
        is_owed: bool,
        request: impl Future<Output = Result<T, E>>,
    ) -> Result<T, E> {
        self.update(|overlap| {
            overlap.newest = overlap.newest.max(Some(version));
            overlap.is_owed |= is_owed;
        });
        let sent = request.await;
        self.update(|overlap| {
            overlap.is_in_doubt |= sent.is_err() || overlap.newest > Some(version)
        });
        sent
    }

    /// Marks the owed board as shown, or returns the work of drawing it again.
    pub async fn finish(self, store: &Store) -> Option<Work> {
        let game = self.game;
        let is_sole = self.sends.is_sole;
        let work = |version| Work::new(game, version, Task::ShowBoard);
        let (version, is_owed) = match self.verdict() {
            Verdict::Leave => return None,
            Verdict::Redraw(version) => return Some(work(version)),
            Verdict::Shown { version, is_owed } => (version, is_owed),
        };
        if !is_sole
            && !matches!(games::version(store, game).await, Ok(stored) if stored <= Some(version))
        {
            return Some(work(version));
        }
        if is_owed {
            owed::finish(store, &work(version));
        }
        None
    }

    fn verdict(mut self) -> Verdict {
        self.has_finished = true;
        match self.leave() {
            Some(Overlap { newest: Some(version), is_in_doubt: true, .. }) => {
                Verdict::Redraw(version)
            }
            Some(Overlap { newest: Some(version), is_owed, .. }) => {
                Verdict::Shown { version, is_owed }
            }
            _ => Verdict::Leave,
        }
    }

    fn update(&self, change: impl FnOnce(&mut Overlap)) {
        self.sends.map().get_mut(&self.game).map(change);
    }

    /// The last one out gets the record.
    fn leave(&self) -> Option<Overlap> {
        let mut map = self.sends.map();
        let Entry::Occupied(mut entry) = map.entry(self.game) else { return None };
        entry.get_mut().senders -= 1;
        (entry.get().senders == 0).then(|| entry.remove())
    }
}

/// A sender that fails leaves the board owed, and so to the worker.
impl Drop for Sender<'_> {
    fn drop(&mut self) {
        if !self.has_finished {
            self.leave();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn send(sender: &Sender<'_>, version: u32, outcome: Result<(), ()>) {
        assert_eq!(sender.send(Version(version), true, async { outcome }).await, outcome);
    }

    #[tokio::test]
    async fn the_last_to_finish_hears_whether_the_newest_board_is_on_top() {
        for (versions, outcome, verdict) in [
            ([1, 2], Ok(()), Verdict::Shown { version: Version(2), is_owed: true }),
            ([2, 2], Ok(()), Verdict::Shown { version: Version(2), is_owed: true }),
            ([2, 1], Ok(()), Verdict::Redraw(Version(2))),
            ([1, 2], Err(()), Verdict::Redraw(Version(2))),
        ] {
            let sends = Sends::new(true);
            let first = sends.sender(GameId(1));
            let second = sends.sender(GameId(1));
            send(&first, versions[0], Ok(())).await;
            assert_eq!(first.verdict(), Verdict::Leave);
            send(&second, versions[1], outcome).await;
            assert_eq!(second.verdict(), verdict);
            assert!(sends.map().is_empty());
        }
    }
}
