//! Runs searches off the async runtime, on one thread a core. Work that can wait has threads of
//! its own, so that no live move queues behind it.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Result};
use crate::engine::{Engine, Watcher};

/// For the coach's proofs. It leaves time for estimates before an answer has to be deferred.
pub const COACH_TIME: Duration = Duration::from_millis(800);

pub struct SearchPool {
    engine: Arc<Engine>,
    live: SharedThreads,
    studying: SharedThreads,
    background: Arc<Semaphore>,
    drawing: Arc<Semaphore>,
    timekeeping: Timekeeping,
}

/// Threads for searches that have a time limit.
struct SharedThreads {
    threads: Arc<Semaphore>,
    /// The searches that have no thread yet.
    queued: Arc<AtomicU32>,
}

impl SharedThreads {
    fn new(count: usize) -> Self {
        Self { threads: Arc::new(Semaphore::new(count)), queued: Arc::default() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Timekeeping {
    Real,
    /// Searches run on the caller's thread, and their limits are counted in nodes.
    #[cfg(test)]
    Simulated,
}

impl SearchPool {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self::with_cores(engine, thread::available_parallelism().map_or(1, NonZero::get))
    }

    fn with_cores(engine: Arc<Engine>, cores: usize) -> Self {
        Self {
            engine,
            live: SharedThreads::new(cores),
            studying: SharedThreads::new(cores.div_ceil(4)),
            background: Arc::new(Semaphore::new(1)),
            drawing: Arc::new(Semaphore::new(1)),
            timekeeping: Timekeeping::Real,
        }
    }

    #[cfg(test)]
    pub fn simulated(engine: Arc<Engine>) -> Self {
        Self { timekeeping: Timekeeping::Simulated, ..Self::with_cores(engine, 2) }
    }

    /// A search that a player is waiting for. Its time runs from now, and is shared with whatever
    /// queues behind it, so that under load searches get shorter and the queue does not get longer.
    pub async fn live<T: Send + 'static>(
        &self,
        limit: Duration,
        search: impl FnOnce(&Engine, &mut Watcher<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        self.within(limit, &self.live, search).await
    }

    /// Like [`Self::live`], for a position that is being studied and not played.
    pub async fn study<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Engine, &mut Watcher<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        self.within(COACH_TIME, &self.studying, search).await
    }

    async fn within<T: Send + 'static>(
        &self,
        limit: Duration,
        shared: &SharedThreads,
        search: impl FnOnce(&Engine, &mut Watcher<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        let asked = Instant::now();
        let queued = Arc::clone(&shared.queued);
        let core = {
            let _queued = Queued::take(&shared.queued);
            self.thread(&shared.threads).await
        };
        #[cfg(test)]
        if self.timekeeping == Timekeeping::Simulated {
            // The watcher is asked about once for each millisecond of a fast machine.
            let mut times_left = 0..limit.as_millis();
            return Ok(search(&self.engine, &mut |_| times_left.next().is_some()));
        }
        let started = Instant::now();
        let mut in_time = move |_| {
            asked.elapsed() < limit && started.elapsed() < limit / (1 + queued.load(Relaxed))
        };
        core.run(move |engine| search(engine, &mut in_time)).await
    }

    /// A search of a few microseconds, which would only be slower on another thread.
    pub fn at_once<T>(&self, search: impl FnOnce(&Engine, &mut Watcher<'_>) -> T) -> T {
        search(&self.engine, &mut |_| true)
    }

    /// Waits for the one thread that does long work. Live searches never take it, so that work
    /// advances however many of them there are.
    pub async fn background(&self) -> SearchThread {
        self.thread(&self.background).await
    }

    /// Waits for the one thread that draws replays, which must not wait behind reviews.
    pub async fn drawing(&self) -> SearchThread {
        self.thread(&self.drawing).await
    }

    async fn thread(&self, threads: &Arc<Semaphore>) -> SearchThread {
        let permit = Arc::clone(threads).acquire_owned().await.expect("it is never closed");
        SearchThread {
            engine: Arc::clone(&self.engine),
            permit: Arc::new(permit),
            timekeeping: self.timekeeping,
        }
    }
}

/// The right to keep one thread busy.
pub struct SearchThread {
    engine: Arc<Engine>,
    permit: Arc<OwnedSemaphorePermit>,
    timekeeping: Timekeeping,
}

impl SearchThread {
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T> {
        if self.timekeeping != Timekeeping::Real {
            return Ok(search(&self.engine));
        }
        let engine = Arc::clone(&self.engine);
        let permit = Arc::clone(&self.permit);
        let thread = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            search(&engine)
        });
        thread.await.map_err(|_| Error::SearchPanicked)
    }
}

/// Counts a search as queued until it is dropped.
struct Queued<'a>(&'a AtomicU32);

impl<'a> Queued<'a> {
    fn take(queued: &'a AtomicU32) -> Self {
        queued.fetch_add(1, Relaxed);
        Self(queued)
    }
}

impl Drop for Queued<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::engine::testing::ENGINE;

    fn one_core() -> SearchPool {
        SearchPool::with_cores(Arc::clone(&ENGINE), 1)
    }

    #[tokio::test]
    async fn a_queue_shortens_the_search_at_its_head() {
        let searches = one_core();
        let hour = Duration::from_hours(1);
        // Alone it would have an hour. The count stands for a million searches behind it.
        searches.live.queued.store(1_000_000, Relaxed);
        let think_until_told = |_: &Engine, watcher: &mut Watcher<'_>| while watcher(0) {};
        let results = join_all([(); 3].map(|()| searches.live(hour, think_until_told))).await;
        assert!(results.iter().all(Result::is_ok));
        assert_eq!(searches.live.queued.load(Relaxed), 1_000_000);
    }

    #[tokio::test]
    async fn neither_background_work_nor_a_quick_search_waits_for_the_cores() {
        let searches = one_core();
        let _busy = searches.thread(&searches.live.threads).await;
        assert_eq!(searches.background().await.run(|_| 7).await.unwrap(), 7);
        assert_eq!(searches.at_once(|_, _| 7), 7);
    }

    #[tokio::test]
    async fn a_live_search_does_not_wait_for_background_work_or_an_analysis() {
        let searches = one_core();
        let _studying = searches.thread(&searches.studying.threads).await;
        let _busy = searches.background().await;
        assert_eq!(searches.live(Duration::ZERO, |_, _| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_panic_costs_neither_the_core_nor_the_next_search() {
        let searches = one_core();
        let failed = searches.live(Duration::ZERO, |_, _| panic!("on purpose")).await;
        assert!(matches!(failed, Err(Error::SearchPanicked)));
        assert_eq!(searches.live(Duration::ZERO, |_, _| 7).await.unwrap(), 7);
    }
}
