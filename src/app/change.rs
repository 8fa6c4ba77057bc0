//! One decision on its way to the database, with the work that it leaves owed.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::time::Duration;

use super::Result;
use crate::chat::{Timestamp, UserId};
use crate::game::{Game, Version};
use crate::pending::{Task, Work};
use crate::store::{CommitError, Store, Writes, owed, users};

/// How long work is left to whoever has begun it.
pub const LEASE: Duration = Duration::from_secs(10);

/// Each conflict means that another change was stored, so this many means a fault.
const MOST_CONFLICTS: u32 = 200;

pub struct Change<'a> {
    pub store: &'a Store,
    pub now: Timestamp,
    pub writes: Writes,
    /// In id order, so that two changes can never wait for each other.
    guarded: BTreeMap<UserId, Version>,
    owed: Vec<Work>,
}

impl<'a> Change<'a> {
    pub fn new(store: &'a Store, now: Timestamp) -> Self {
        Self { store, now, writes: Writes::default(), guarded: BTreeMap::new(), owed: Vec::new() }
    }

    /// Makes the change depend on the user's results, ratings and open games. Read them after this.
    pub async fn guard(&mut self, user: UserId) -> Result<()> {
        if let Entry::Vacant(entry) = self.guarded.entry(user) {
            entry.insert(users::version(self.store, user).await?);
        }
        Ok(())
    }

    /// The terminal does everything at once, so its games owe nothing.
    pub fn owe(&mut self, game: &Game, task: Task) {
        if game.placement.place.is_some() {
            self.add(Work::new(game.id, game.version, task));
        }
    }

    /// For this `version` of a tournament or a server.
    pub fn owe_without_game(&mut self, version: Version, task: Task) {
        self.add(Work::without_game(version, task));
    }

    fn add(&mut self, work: Work) {
        self.owed.retain(|earlier| earlier.key() != work.key());
        self.owed.push(work);
    }

    /// Returns the work that is now owed. The caller has the lease on it.
    pub async fn commit(self) -> Result<Vec<Work>> {
        let mut writes = Writes::default();
        for (user, version) in self.guarded {
            users::guard(&mut writes, user, version);
        }
        writes.append(self.writes);
        for work in &self.owed {
            owed::add(&mut writes, work, self.now, self.now + LEASE);
        }
        self.store.commit(writes).await?;
        Ok(self.owed)
    }
}

/// Decides again for as long as another change gets there first.
pub async fn until_stored<T, F: Future<Output = Result<T>>>(decide: impl Fn() -> F) -> Result<T> {
    for _ in 0..MOST_CONFLICTS {
        match decide().await {
            Err(error) if error.is_conflict() => {}
            outcome => return outcome,
        }
    }
    decide().await
}

/// Commits `writes`, and says whether their guards held.
pub async fn try_commit(store: &Store, writes: Writes) -> Result<bool> {
    match store.commit(writes).await {
        Err(CommitError::Conflict) => Ok(false),
        other => Ok(other.map(|()| true)?),
    }
}
