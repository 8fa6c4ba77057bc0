//! A real database, for tests that run in simulated time.
//!
//! The test's thread blocks on each real query, so the query takes no simulated time. Each call
//! sleeps for a seeded few milliseconds instead, so tasks interleave the same way on every run.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;
use std::{fs, thread};

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use sqlx::sqlite::SqliteSynchronous;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::task::unconstrained;
use tokio::time::sleep;

use super::database::Location;
use super::value::{DbRow, DbValue, values};
use super::{Backend, CommitResult, Database, Result, Store, Writes};
use crate::chat::Timestamp;
use crate::game::testing::NOON;

/// How long a commit waits for a lock, in steps of a tenth of a second.
const LOCK_WAIT_STEPS: u32 = 30;
const MAX_DEFERRAL: Duration = Duration::from_millis(250);

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap());

/// The faults that a test can inject into one process.
#[derive(Default)]
pub struct ProcessFaults {
    /// The process has died, so its further queries never run and never return.
    pub is_dead: AtomicBool,
    /// Another program has locked the database, so writes wait and then fail.
    pub is_locked: AtomicBool,
}

#[derive(Clone)]
pub struct SimulatedConnection {
    real: Arc<Store>,
    faults: Arc<ProcessFaults>,
    latencies: Arc<Mutex<ChaCha12Rng>>,
    /// Deferred writes, which are lost if the process dies.
    deferred: Arc<Mutex<Vec<Writes>>>,
}

/// A database that several simulated processes can open in turn, or together.
pub struct SharedDatabase(Arc<Store>);

impl ProcessFaults {
    /// Never returns once the process has died.
    pub async fn alive(&self) {
        if self.is_dead.load(Relaxed) {
            std::future::pending().await
        }
    }
}

impl SharedDatabase {
    pub fn open(url: &str) -> Self {
        let mut database = Database::at(url).unwrap();
        make_quick(&mut database);
        Self(Arc::new(in_real_time(async || database.open(NOON).await).unwrap()))
    }

    pub async fn connect(&self, faults: Arc<ProcessFaults>, seed: u64) -> Store {
        let connection = SimulatedConnection {
            real: Arc::clone(&self.0),
            faults,
            latencies: Arc::new(Mutex::new(ChaCha12Rng::seed_from_u64(seed))),
            deferred: Arc::default(),
        };
        Store::new(Backend::Simulated(connection)).await.unwrap()
    }

    /// Runs a query that counts something at `time`. It takes no simulated time and meets no fault,
    /// and is cheap enough to poll, since it opens no connection.
    pub fn count_at(&self, sql: &str, time: Timestamp) -> u32 {
        wait_for(&self.0, async || self.0.one(sql, values![time]).await).unwrap()
    }
}

impl Drop for SharedDatabase {
    fn drop(&mut self) {
        in_real_time(async || self.0.close().await);
    }
}

impl SimulatedConnection {
    pub(super) async fn read(&self, sql: &str, values: &[DbValue]) -> Result<Vec<DbRow>> {
        self.add_latency().await;
        let rows = wait_for(&self.real, async || self.real.read(sql, values).await);
        self.add_latency().await;
        rows
    }

    pub(super) async fn commit(&self, writes: Writes) -> CommitResult {
        self.add_latency().await;
        self.wait_for_lock().await?;
        self.commit_deferred();
        let outcome = wait_for(&self.real, async || self.real.commit(writes).await);
        self.add_latency().await;
        outcome
    }

    pub(super) fn commit_later(&self, writes: Writes) {
        self.deferred.lock().unwrap().push(writes);
        let connection = self.clone();
        tokio::spawn(async move {
            sleep(MAX_DEFERRAL).await;
            connection.flush().await;
        });
    }

    pub(super) async fn flush(&self) {
        self.faults.alive().await;
        if self.wait_for_lock().await.is_ok() {
            self.commit_deferred();
        }
    }

    pub(super) async fn close(&self) {
        self.flush().await;
    }

    fn commit_deferred(&self) {
        let deferred = std::mem::take(&mut *self.deferred.lock().unwrap());
        for writes in deferred {
            let outcome = wait_for(&self.real, async || self.real.commit(writes).await);
            outcome.expect("a delayed write has no guard");
        }
    }

    async fn wait_for_lock(&self) -> Result<()> {
        for _ in 0..LOCK_WAIT_STEPS {
            if !self.faults.is_locked.load(Relaxed) {
                return Ok(());
            }
            sleep(Duration::from_millis(100)).await;
            self.faults.alive().await;
        }
        Err(sqlx::Error::PoolTimedOut)
    }

    async fn add_latency(&self) {
        let milliseconds = self.latencies.lock().unwrap().random_range(0..3);
        sleep(Duration::from_millis(milliseconds)).await;
        self.faults.alive().await;
    }
}

/// Runs a query of `store` to completion. SQLite's runs on this thread, since spawning one costs as
/// much as the query. PostgreSQL's needs [`in_real_time`], because connecting yields to a runtime
/// and the test's own is blocked.
fn wait_for<T: Send>(store: &Store, query: impl AsyncFnOnce() -> T + Send) -> T {
    if matches!(store.backend, Backend::Postgres(_)) {
        return in_real_time(query);
    }
    let _real_timers = RUNTIME.enter();
    futures_executor::block_on(unconstrained(query()))
}

/// Blocks this thread, and so stops simulated time, until `work` is done.
fn in_real_time<T: Send>(work: impl AsyncFnOnce() -> T + Send) -> T {
    thread::scope(|scope| scope.spawn(|| RUNTIME.block_on(work())).join().unwrap())
}

/// Speeds up a test's SQLite file: turns syncs off, and copies in a migrated file if there is none.
pub fn make_quick(database: &mut Database) {
    static MIGRATED: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("empty.db");
        let database = Database::at(path.to_str().unwrap()).unwrap();
        in_real_time(async || database.open(NOON).await.unwrap().close().await);
        fs::read(path).unwrap()
    });
    let Location::File(file) = &mut database.0 else { return };
    file.options = file.options.clone().synchronous(SqliteSynchronous::Off);
    if !file.path().exists() {
        fs::write(file.path(), &*MIGRATED).unwrap();
    }
}
