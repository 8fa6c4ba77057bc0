//! Tells whether a game's message was left showing the newest board.
//!
//! Nobody waits for anybody. Whoever may send a board signs in before reading the game, and the
//! last to finish hears whether an older board may have landed on top of a newer one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::game::{GameId, Version};

#[derive(Default)]
pub struct Sends(Mutex<HashMap<GameId, Overlap>>);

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
pub enum Verdict {
    /// Nothing: none is owed, or another sender will see to it.
    Leave,
    Shown(Version),
    Redraw(Version),
}

impl Sends {
    pub fn sign_in(&self, game: GameId) -> Sender<'_> {
        self.map().entry(game).or_default().senders += 1;
        Sender { sends: self, game, has_finished: false }
    }

    fn map(&self) -> MutexGuard<'_, HashMap<GameId, Overlap>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sender<'_> {
    pub fn game(&self) -> GameId {
        self.game
    }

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

    pub fn finish(mut self) -> Verdict {
        self.has_finished = true;
        match self.sign_out() {
            Some(Overlap { newest: Some(version), is_in_doubt: true, .. }) => {
                Verdict::Redraw(version)
            }
            Some(Overlap { newest: Some(version), is_owed: true, .. }) => Verdict::Shown(version),
            _ => Verdict::Leave,
        }
    }

    fn update(&self, change: impl FnOnce(&mut Overlap)) {
        self.sends.map().get_mut(&self.game).map(change);
    }

    /// The last one out gets the record.
    fn sign_out(&self) -> Option<Overlap> {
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
            self.sign_out();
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
            ([1, 2], Ok(()), Verdict::Shown(Version(2))),
            ([2, 2], Ok(()), Verdict::Shown(Version(2))),
            ([2, 1], Ok(()), Verdict::Redraw(Version(2))),
            ([1, 2], Err(()), Verdict::Redraw(Version(2))),
        ] {
            let sends = Sends::default();
            let (first, second) = (sends.sign_in(GameId(1)), sends.sign_in(GameId(1)));
            send(&first, versions[0], Ok(())).await;
            assert_eq!(first.finish(), Verdict::Leave);
            send(&second, versions[1], outcome).await;
            assert_eq!(second.finish(), verdict);
            assert!(sends.map().is_empty());
        }
    }
}
