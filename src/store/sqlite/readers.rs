//! The connections that only read.
//!
//! sqlx's pool pings each connection as it comes back, which would double the cost of a tap's read.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};

const COUNT: usize = 4;

pub struct Readers {
    /// Each is `None` once it is closed.
    connections: Vec<Mutex<Option<SqliteConnection>>>,
    /// How often all were busy. It spreads those who wait evenly over the connections.
    waits: AtomicUsize,
}

/// Hold it for one query only, so that a long job never keeps a tap waiting.
pub type Reader<'a> = MappedMutexGuard<'a, SqliteConnection>;

impl Readers {
    pub async fn connect(options: &SqliteConnectOptions) -> sqlx::Result<Self> {
        let mut connections = Vec::new();
        for _ in 0..COUNT {
            let connection = options.clone().read_only(true).connect().await?;
            connections.push(Mutex::new(Some(connection)));
        }
        Ok(Self { connections, waits: AtomicUsize::new(0) })
    }

    /// Never returns once the readers are closed, as the process is then ending.
    pub async fn take(&self) -> Reader<'_> {
        let slot = match self.connections.iter().find_map(|slot| slot.try_lock().ok()) {
            Some(free) => free,
            None => {
                let next = self.waits.fetch_add(1, Relaxed) % COUNT;
                self.connections[next].lock().await
            }
        };
        match MutexGuard::try_map(slot, Option::as_mut).ok() {
            Some(reader) => reader,
            None => std::future::pending().await,
        }
    }

    pub async fn close(&self) {
        for slot in &self.connections {
            if let Some(connection) = slot.lock().await.take() {
                // It has written nothing, so nothing is lost if this fails.
                connection.close().await.ok();
            }
        }
    }
}
