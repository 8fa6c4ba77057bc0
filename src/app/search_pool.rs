//! Runs searches off the async runtime, on at most one thread a core.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Result};
use crate::engine::{Engine, Watcher};

pub struct SearchPool {
    engine: Arc<Engine>,
    cores: Arc<Semaphore>,
    /// The searches that a player is waiting for, and that have no core yet.
    queued: Arc<AtomicU32>,
}

impl SearchPool {
    pub fn new(engine: Arc<Engine>) -> Self {
        Self::with_cores(engine, thread::available_parallelism().map_or(1, NonZero::get))
    }

    fn with_cores(engine: Arc<Engine>, cores: usize) -> Self {
        Self { engine, cores: Arc::new(Semaphore::new(cores)), queued: Arc::default() }
    }

    /// A search that a player is waiting for. Its time runs from now, and is shared with whatever
    /// queues behind it, so that under load searches get shorter and the queue does not get longer.
    pub async fn live<T: Send + 'static>(
        &self,
        limit: Duration,
        search: impl FnOnce(&Engine, &mut Watcher<'_>) -> T + Send + 'static,
    ) -> Result<T> {
        let (asked, queued) = (Instant::now(), Arc::clone(&self.queued));
        let core = {
            let _place = Place::take(&self.queued);
            self.core().await
        };
        let started = Instant::now();
        let mut in_time = move |_| {
            asked.elapsed() < limit && started.elapsed() < limit / (1 + queued.load(Relaxed))
        };
        self.run(core, move |engine| search(engine, &mut in_time)).await
    }

    /// Work that can wait. It is told to stop as soon as a live search wants its core.
    pub async fn background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine, &dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Result<T> {
        let queued = Arc::clone(&self.queued);
        self.run(self.core().await, move |engine| work(engine, &|| queued.load(Relaxed) == 0)).await
    }

    async fn core(&self) -> OwnedSemaphorePermit {
        Arc::clone(&self.cores).acquire_owned().await.expect("the semaphore is never closed")
    }

    async fn run<T: Send + 'static>(
        &self,
        core: OwnedSemaphorePermit,
        search: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T> {
        let engine = Arc::clone(&self.engine);
        let thread = tokio::task::spawn_blocking(move || {
            let _core = core;
            search(&engine)
        });
        thread.await.map_err(|_| Error::SearchPanicked)
    }
}

/// A place in the queue, given up when it is dropped.
struct Place<'a>(&'a AtomicU32);

impl<'a> Place<'a> {
    fn take(queued: &'a AtomicU32) -> Self {
        queued.fetch_add(1, Relaxed);
        Self(queued)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::engine::tests::ENGINE;

    fn one_core() -> SearchPool {
        SearchPool::with_cores(Arc::clone(&ENGINE), 1)
    }

    #[tokio::test]
    async fn a_queue_shortens_the_search_at_its_head() {
        let (searches, hour) = (one_core(), Duration::from_hours(1));
        // Alone it would have an hour. The count stands for a million searches behind it.
        searches.queued.store(1_000_000, Relaxed);
        let think_until_told = |_: &Engine, watcher: &mut Watcher<'_>| while watcher(0) {};
        let results = join_all([(); 3].map(|()| searches.live(hour, think_until_told))).await;
        assert!(results.iter().all(Result::is_ok));
        assert_eq!(searches.queued.load(Relaxed), 1_000_000);
    }

    #[tokio::test]
    async fn a_live_search_overtakes_background_work() {
        let searches = one_core();
        let endless = searches.background(|_, may_go_on| while may_go_on() {});
        let (gave_way, live) = tokio::join!(endless, searches.live(Duration::ZERO, |_, _| 7));
        assert_eq!((gave_way.is_ok(), live.unwrap()), (true, 7));
    }

    #[tokio::test]
    async fn a_panic_costs_neither_the_core_nor_the_next_search() {
        let searches = one_core();
        let failed = searches.live(Duration::ZERO, |_, _| panic!("on purpose")).await;
        assert!(matches!(failed, Err(Error::SearchPanicked)));
        assert_eq!(searches.live(Duration::ZERO, |_, _| 7).await.unwrap(), 7);
    }
}
