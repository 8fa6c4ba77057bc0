//! Lets each subject have one send on the wire at a time, so that a board never steps backwards.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::pending::Subject;

/// A tap that has waited this long is acknowledged, and its board follows.
const TAP_WAITS: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Lanes(Mutex<HashMap<Subject, Weak<Entrance>>>);

#[derive(Default)]
struct Entrance {
    gate: Arc<tokio::sync::Mutex<()>>,
    /// The signal of whoever is in the lane.
    give_way: Mutex<CancellationToken>,
}

/// The right to read a subject and then send it, for as long as this is kept.
pub struct Lane {
    /// Cancelled when a tap is waiting. A send that has not left yet then gives way.
    pub give_way: CancellationToken,
    _gate: OwnedMutexGuard<()>,
    _entrance: Arc<Entrance>,
}

impl Lanes {
    pub async fn enter(&self, subject: Subject) -> Lane {
        let entrance = self.entrance(subject);
        let gate = Arc::clone(&entrance.gate).lock_owned().await;
        let give_way = CancellationToken::new();
        *entrance.give_way.lock().unwrap_or_else(PoisonError::into_inner) = give_way.clone();
        Lane { give_way, _gate: gate, _entrance: entrance }
    }

    /// `None` if a slow send is in the way.
    pub async fn enter_for_tap(&self, subject: Subject) -> Option<Lane> {
        let entrance = self.entrance(subject);
        entrance.give_way.lock().unwrap_or_else(PoisonError::into_inner).cancel();
        timeout(TAP_WAITS, self.enter(subject)).await.ok()
    }

    fn entrance(&self, subject: Subject) -> Arc<Entrance> {
        let mut entrances = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(in_use) = entrances.get(&subject).and_then(Weak::upgrade) {
            return in_use;
        }
        // Those that nobody is in or waiting at must go before the map grows.
        if entrances.len() == entrances.capacity() {
            entrances.retain(|_, entrance| entrance.strong_count() > 0);
        }
        let entrance = Arc::default();
        entrances.insert(subject, Arc::downgrade(&entrance));
        entrance
    }
}
