//! Puts each game's edits in order.
//!
//! Whoever draws a game reads it and sends the edit under its lock, so an older frame can never
//! cover a newer one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use crate::game::GameId;

/// Holds a lock only for the games that are being drawn.
#[derive(Default)]
pub struct GameLocks(Mutex<HashMap<GameId, Arc<AsyncMutex<()>>>>);

pub struct GameLock<'a> {
    locks: &'a GameLocks,
    game: GameId,
    guard: Option<OwnedMutexGuard<()>>,
}

impl GameLocks {
    pub async fn lock(&self, game: GameId) -> GameLock<'_> {
        let mutex = Arc::clone(self.map().entry(game).or_default());
        GameLock { locks: self, game, guard: Some(mutex.lock_owned().await) }
    }

    fn map(&self) -> MutexGuard<'_, HashMap<GameId, Arc<AsyncMutex<()>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for GameLock<'_> {
    fn drop(&mut self) {
        let mut map = self.locks.map();
        self.guard = None;
        if let Entry::Occupied(entry) = map.entry(self.game)
            && Arc::strong_count(entry.get()) == 1
        {
            entry.remove();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_lock_holds_up_only_its_own_game_and_is_then_forgotten() {
        let locks = GameLocks::default();
        let first = locks.lock(GameId(1)).await;
        let mut second = Box::pin(locks.lock(GameId(1)));
        assert!((&mut second).now_or_never().is_none());
        assert!(locks.lock(GameId(2)).now_or_never().is_some());
        drop(first);
        drop(second.await);
        assert!(locks.map().is_empty());
    }
}
