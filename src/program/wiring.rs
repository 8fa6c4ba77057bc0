//! The runtime, engine and signal handling that the long-running subcommands share.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::Context as _;
use tokio::runtime::Builder;
use tracing::{debug, warn};

use crate::app::{Context, Random, SearchPool, WallClock};
use crate::engine::Engine;
use crate::rules::Rules;
use crate::store::Store;

const CLOSE_TIMEOUT: Duration = Duration::from_millis(800);

/// Runs `main` on a new runtime, and returns without waiting for searches that are still running.
pub fn block_on(main: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    // The gateway, SQLite and the searches have their own threads, so few workers are needed.
    let workers = thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let runtime = Builder::new_multi_thread().worker_threads(workers).enable_all().build();
    let runtime = runtime.context("the system refuses a thread or a file. Raise its limits")?;
    let outcome = runtime.block_on(main);
    runtime.shutdown_background();
    outcome
}

/// Starts an engine that can play at once. Its endgame tables are built in the background.
pub fn start_engine(megabytes: u32) -> anyhow::Result<Arc<Engine>> {
    let engine = Arc::new(Engine::new(megabytes, Rules::Standard));
    let building = Arc::clone(&engine);
    let started = Instant::now();
    let spawned = thread::Builder::new().name("endgames".to_owned()).spawn(move || {
        // The other rule sets' tables are small, and take no memory until a search needs them.
        building.build_endgames(Rules::Standard);
        debug!("the endgame tables were ready after {:.1?}", started.elapsed());
    });
    spawned.context("the system refuses a thread. If memory is short, lower MANCALA_MEMORY_MB")?;
    Ok(engine)
}

/// A context whose engine has no tables, for work that does not search Kalah.
pub fn context_without_tables(store: Store, clock: Arc<WallClock>) -> Context {
    let searches = SearchPool::new(Arc::new(Engine::new(0, Rules::Standard)));
    Context::new(store, clock, Random::default(), searches)
}

/// Closes the database. Committed data is safe even if this times out.
pub async fn close(store: &Store) {
    if tokio::time::timeout(CLOSE_TIMEOUT, store.close()).await.is_err() {
        warn!("the database is busy, so it was not closed");
    }
}

/// Listens from now on, and resolves at Ctrl-C or SIGTERM.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Listens from now on, and resolves at Ctrl-C, Ctrl-Break or the closing of the console.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let mut interrupt = ctrl_c()?;
    let mut terminate = ctrl_break()?;
    let mut close = ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = close.recv() => {}
        }
    })
}
