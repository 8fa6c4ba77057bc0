//! A claim is the lock that lets a process serve a database: alone or, on PostgreSQL, with others.

use std::fs::File;
use std::time::Duration;

use super::Store;
use super::database::{Database, Location, open_file, open_server};
use super::postgres::{HANDOVER, SessionLock};
use super::sqlite::DatabaseFile;
use crate::chat::Timestamp;

const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(500);

/// The lock is held until this is dropped or, on PostgreSQL, lost: see [`Claim::hold_during`].
pub struct Claim(HeldLock);

enum HeldLock {
    File { file: Box<DatabaseFile>, lock: File },
    Session(Box<SessionLock>),
}

impl Database {
    /// Returns `None` if another process serves. On PostgreSQL, those that `can_share` all serve.
    pub async fn claim(&self, can_share: bool) -> anyhow::Result<Option<Claim>> {
        let held = match &self.0 {
            Location::File(file) => {
                let lock = file.try_claim()?;
                lock.map(|lock| HeldLock::File { file: file.clone(), lock })
            }
            Location::Server(server) => {
                let lock = SessionLock::try_take(server, can_share).await?;
                lock.map(|lock| HeldLock::Session(Box::new(lock)))
            }
        };
        Ok(held.map(Claim))
    }

    pub async fn claim_when_free(&self, can_share: bool) -> anyhow::Result<Claim> {
        match &self.0 {
            Location::File(file) => loop {
                if let Some(lock) = file.try_claim()? {
                    return Ok(Claim(HeldLock::File { file: file.clone(), lock }));
                }
                tokio::time::sleep(LOCK_POLL_INTERVAL).await;
            },
            Location::Server(server) => {
                let lock = SessionLock::take(server, can_share).await?;
                Ok(Claim(HeldLock::Session(Box::new(lock))))
            }
        }
    }
}

impl Claim {
    /// Opens the database, and creates or migrates it as needed. `None` if the claim is lost meanwhile.
    pub async fn open(&mut self, now: Timestamp) -> Option<anyhow::Result<Store>> {
        match &self.0 {
            HeldLock::File { file, lock } => Some(open_file(file, Some(lock), now).await),
            HeldLock::Session(lock) => {
                let server = lock.server.clone();
                self.hold_during(open_server(&server)).await
            }
        }
    }

    /// Whether no other process may serve.
    pub fn is_exclusive(&self) -> bool {
        match &self.0 {
            HeldLock::File { .. } => true,
            HeldLock::Session(lock) => !lock.is_shared,
        }
    }

    /// How long the previous process may keep serving before it notices that it has lost its claim.
    pub fn handover(&self) -> Duration {
        match &self.0 {
            HeldLock::File { .. } => Duration::ZERO,
            HeldLock::Session(_) => HANDOVER,
        }
    }

    /// Runs `work`, but cancels it and returns `None` as soon as the claim may be lost.
    pub async fn hold_during<T>(&mut self, work: impl Future<Output = T>) -> Option<T> {
        match &mut self.0 {
            HeldLock::File { .. } => Some(work.await),
            HeldLock::Session(lock) => tokio::select! {
                biased;
                () = lock.lost() => None,
                done = work => Some(done),
            },
        }
    }
}
