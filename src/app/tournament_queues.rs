//! Lets what is asked of a tournament be decided in the order that it was asked.
//!
//! Left to their conflicts, sixty taps on Join would be stored in any order, and a Start that came
//! after them could overtake some.

use tokio::sync::{Mutex, MutexGuard};

use crate::game::TournamentId;

/// Tournaments that share a queue only wait a little for each other.
const LOCK_COUNT: usize = 61;

pub struct TournamentLocks([Mutex<()>; LOCK_COUNT]);

impl Default for TournamentLocks {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }
}

impl TournamentLocks {
    /// Returns when all who came earlier are done. Whoever comes later waits until this is dropped.
    pub async fn lock(&self, id: TournamentId) -> MutexGuard<'_, ()> {
        self.0[id.0.unsigned_abs() as usize % LOCK_COUNT].lock().await
    }
}
