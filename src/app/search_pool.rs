//! Runs searches off the async runtime. Each kind of work has its own threads, so that a short
//! search never queues behind long ones. Each user gets only a few [`SearchPermit`]s.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Error, Refusal, Result, WeakMap};
use crate::chat::UserId;
use crate::coach::REVIEW_NODES;
use crate::engine::{Engine, Watcher};
use crate::game::History;
use crate::rules::GameKind;

/// The limit for the coach's exact search. It leaves time to estimate before a tap is deferred.
pub const COACH_TIME: Duration = Duration::from_millis(800);
/// The most coach searches that may be queued or running, in all and for one user. The limit for a
/// user leaves room for a tap beside three analyses.
const MAX_COACH_SEARCHES: usize = 200;
const MAX_COACH_SEARCHES_PER_USER: usize = 4;

/// How much the top level thinks about one sowing.
#[derive(Clone, Copy)]
pub struct Effort {
    pub time: Duration,
    /// The search goes on past its time until it has this many nodes, so load makes a move slower
    /// but not weaker.
    min_nodes: u64,
}

impl Effort {
    /// The effort for a whole turn.
    pub const FULL: Self = Self { time: Duration::from_secs(2), min_nodes: 2_000_000 };

    /// The effort for the next sowing of `history`.
    ///
    /// A turn of Kalah may go on, so each sowing gets half of what the turn has left. Perfect needs
    /// a small part of its time, and must never run out of it.
    pub fn for_move(history: &History) -> Self {
        if history.kind() == GameKind::Oware || history.setup().is_solved() {
            return Self::FULL;
        }
        let divisor = 2_u32.saturating_pow(1 + history.sowings_this_turn() as u32);
        Self {
            time: Self::FULL.time / divisor,
            min_nodes: Self::FULL.min_nodes / u64::from(divisor),
        }
    }

    /// A watcher that allows this effort, counted from now.
    pub fn watcher(self) -> impl FnMut(u64) -> bool {
        let started = Instant::now();
        move |nodes| nodes < self.min_nodes || started.elapsed() < self.time
    }
}

/// A search that can run on another thread.
pub trait Search<T>: FnOnce(&Engine, &mut Watcher<'_>) -> T + Send + 'static {}
impl<T, F: FnOnce(&Engine, &mut Watcher<'_>) -> T + Send + 'static> Search<T> for F {}

pub struct SearchPool {
    engine: Arc<Engine>,
    live: SharedThreads,
    analysis: SharedThreads,
    top_level: Arc<Semaphore>,
    background: Arc<Semaphore>,
    drawing: Arc<Semaphore>,
    charting: Arc<Semaphore>,
    coach_queue: Arc<Semaphore>,
    /// The limits for each user. The key `None` stands for the bot's own searches.
    coach_limits: WeakMap<Option<UserId>, Semaphore>,
    move_limits: WeakMap<Option<UserId>, Semaphore>,
    timekeeping: Timekeeping,
    pub review_nodes: u64,
}

/// A user's place in the search queue, valid for one search at a time.
pub struct SearchPermit<'a> {
    pool: &'a SearchPool,
    _permits: Vec<OwnedSemaphorePermit>,
}

/// Threads for searches that share [`COACH_TIME`].
struct SharedThreads {
    threads: Arc<Semaphore>,
    /// How many searches are waiting for a thread.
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
            analysis: SharedThreads::new(cores.div_ceil(4)),
            top_level: Arc::new(Semaphore::new(cores)),
            background: Arc::new(Semaphore::new(1)),
            drawing: Arc::new(Semaphore::new(1)),
            charting: Arc::new(Semaphore::new(1)),
            coach_queue: Arc::new(Semaphore::new(MAX_COACH_SEARCHES)),
            coach_limits: WeakMap::default(),
            move_limits: WeakMap::default(),
            timekeeping: Timekeeping::Real,
            review_nodes: REVIEW_NODES,
        }
    }

    #[cfg(test)]
    pub fn simulated(engine: Arc<Engine>) -> Self {
        Self { timekeeping: Timekeeping::Simulated, ..Self::with_cores(engine, 2) }
    }

    /// Gets a permit for the coach, or refuses if the queue is full or the user is at their limit.
    pub fn admit(&self, user: UserId) -> Result<SearchPermit<'_>> {
        let take = |semaphore: Arc<Semaphore>| {
            semaphore.try_acquire_owned().or(Err(Refusal::TooManySearches))
        };
        let share = take(self.coach_limit(Some(user)))?;
        let queue_slot = take(Arc::clone(&self.coach_queue))?;
        Ok(SearchPermit { pool: self, _permits: vec![share, queue_slot] })
    }

    /// Like [`Self::admit`], but waits instead of refusing. `user` is `None` for the bot itself.
    pub async fn wait_for_coach(&self, user: Option<UserId>) -> SearchPermit<'_> {
        let share = acquire(self.coach_limit(user)).await;
        let queue_slot = acquire(Arc::clone(&self.coach_queue)).await;
        SearchPermit { pool: self, _permits: vec![share, queue_slot] }
    }

    /// Gets a permit for the computer's move. Each user has one, so nobody can starve the others.
    pub async fn wait_to_move(&self, opponent: Option<UserId>) -> SearchPermit<'_> {
        let limit = self.move_limits.get_or_insert_with(opponent, || Semaphore::new(1));
        SearchPermit { pool: self, _permits: vec![acquire(limit).await] }
    }

    fn coach_limit(&self, user: Option<UserId>) -> Arc<Semaphore> {
        self.coach_limits.get_or_insert_with(user, || Semaphore::new(MAX_COACH_SEARCHES_PER_USER))
    }

    /// Runs a search whose time limit includes its wait for a thread, and is divided among the
    /// searches queued behind it. So under load the coach proves less, and the queue does not grow.
    async fn run_with_shared_time<T: Send + 'static>(
        &self,
        limit: Duration,
        shared: &SharedThreads,
        search: impl Search<T>,
    ) -> Result<T> {
        let asked = Instant::now();
        let queued = Arc::clone(&shared.queued);
        let thread = {
            let _queued = Queued::take(&shared.queued);
            self.thread(&shared.threads).await
        };
        let started = Instant::now();
        let in_time = move |_| {
            asked.elapsed() < limit && started.elapsed() < limit / (1 + queued.load(Relaxed))
        };
        thread.search(limit, in_time, search).await
    }

    /// Runs a search whose time limit starts only when it gets a thread.
    async fn run_with_full_time<T: Send + 'static>(
        &self,
        effort: Effort,
        search: impl Search<T>,
    ) -> Result<T> {
        let thread = self.thread(&self.top_level).await;
        thread.search(effort.time, effort.watcher(), search).await
    }

    /// Runs a search of a few microseconds on this thread, since switching threads would cost more.
    pub fn inline<T>(&self, search: impl FnOnce(&Engine, &mut Watcher<'_>) -> T) -> T {
        search(&self.engine, &mut |_| true)
    }

    /// Waits for the thread that only reviews use, so that they make progress under any load.
    pub async fn background(&self) -> SearchThread {
        self.thread(&self.background).await
    }

    /// Waits for the one thread that draws replays, which must not wait behind reviews.
    pub async fn drawing(&self) -> SearchThread {
        self.thread(&self.drawing).await
    }

    /// Waits for the one thread that draws profiles' charts, which must not wait behind replays.
    pub async fn charting(&self) -> SearchThread {
        self.thread(&self.charting).await
    }

    async fn thread(&self, threads: &Arc<Semaphore>) -> SearchThread {
        let permit = acquire(Arc::clone(threads)).await;
        let engine = Arc::clone(&self.engine);
        SearchThread { engine, permit: Arc::new(permit), timekeeping: self.timekeeping }
    }
}

impl SearchPermit<'_> {
    /// Runs a short search that a player is waiting for.
    pub async fn live<T: Send + 'static>(&self, search: impl Search<T>) -> Result<T> {
        self.pool.run_with_shared_time(COACH_TIME, &self.pool.live, search).await
    }

    /// Like [`Self::live`], for a position that is being studied and not played.
    pub async fn analyse<T: Send + 'static>(&self, search: impl Search<T>) -> Result<T> {
        self.pool.run_with_shared_time(COACH_TIME, &self.pool.analysis, search).await
    }

    /// Searches for a move of the top level. Under load the move is slower, but just as strong.
    pub async fn think<T: Send + 'static>(
        &self,
        effort: Effort,
        search: impl Search<T>,
    ) -> Result<T> {
        self.pool.run_with_full_time(effort, search).await
    }
}

async fn acquire(permits: Arc<Semaphore>) -> OwnedSemaphorePermit {
    permits.acquire_owned().await.expect("the semaphore is never closed")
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

    /// Runs `search` until `watcher` stops it. Simulated time turns `limit` into a node budget.
    async fn search<T: Send + 'static>(
        &self,
        limit: Duration,
        mut watcher: impl FnMut(u64) -> bool + Send + 'static,
        search: impl Search<T>,
    ) -> Result<T> {
        if self.timekeeping != Timekeeping::Real {
            // The engine calls its watcher about once a millisecond on a fast machine.
            let mut times_left = 0..limit.as_millis();
            return Ok(search(&self.engine, &mut |_| times_left.next().is_some()));
        }
        self.run(move |engine| search(engine, &mut watcher)).await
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
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;
    use crate::engine::Level;
    use crate::engine::testing::ENGINE;
    use crate::game::testing::setup;
    use crate::game::{GameOptions, Setup};
    use crate::rules::testing::position;
    use crate::rules::{Pit, Rulebook, Rules, State, oware};

    fn one_core() -> SearchPool {
        SearchPool::with_cores(Arc::clone(&ENGINE), 1)
    }

    #[tokio::test]
    async fn a_queue_shortens_the_search_at_its_head() {
        let searches = one_core();
        let hour = Duration::from_hours(1);
        // Pretend that a million searches are queued, so that this one's share of an hour is tiny.
        searches.live.queued.store(1_000_000, Relaxed);
        let think_until_told = |_: &Engine, watcher: &mut Watcher<'_>| while watcher(0) {};
        let results = join_all(
            [(); 3].map(|()| searches.run_with_shared_time(hour, &searches.live, think_until_told)),
        )
        .await;
        assert!(results.iter().all(Result::is_ok));
        assert_eq!(searches.live.queued.load(Relaxed), 1_000_000);
    }

    #[tokio::test]
    async fn neither_background_work_nor_a_quick_search_waits_for_the_cores() {
        let searches = one_core();
        let _busy = searches.thread(&searches.live.threads).await;
        assert_eq!(searches.background().await.run(|_| 7).await.unwrap(), 7);
        assert_eq!(searches.inline(|_, _| 7), 7);
    }

    #[tokio::test]
    async fn a_live_search_waits_for_no_long_work() {
        let searches = one_core();
        let _studying = searches.thread(&searches.analysis.threads).await;
        let _thinking = searches.thread(&searches.top_level).await;
        let _busy = searches.background().await;
        assert_eq!(searches.admit(UserId(1)).unwrap().live(|_, _| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_panic_costs_neither_the_core_nor_the_next_search() {
        let searches = one_core();
        let permit = searches.admit(UserId(1)).unwrap();
        let failed = permit.live(|_, _| panic!("on purpose")).await;
        assert!(matches!(failed, Err(Error::SearchPanicked)));
        assert_eq!(permit.live(|_, _| 7).await.unwrap(), 7);
    }

    #[test]
    fn the_queue_is_bounded_and_each_user_has_a_share_of_it() {
        let searches = one_core();
        let admit_all =
            |user| Vec::from_iter((0..9).map_while(|_| searches.admit(UserId(user)).ok()));
        let pests = admit_all(1);
        assert_eq!(pests.len(), MAX_COACH_SEARCHES_PER_USER);
        let others = Vec::from_iter((2..100).flat_map(admit_all));
        assert_eq!(pests.len() + others.len(), MAX_COACH_SEARCHES);

        drop(pests);
        assert_eq!(admit_all(1).len(), MAX_COACH_SEARCHES_PER_USER);
    }

    #[test]
    fn the_computer_thinks_about_one_game_of_each_user_at_a_time() {
        let searches = one_core();
        let permit = |user| searches.wait_to_move(Some(UserId(user))).now_or_never();
        let first = permit(1);
        assert!(first.is_some() && permit(1).is_none() && permit(2).is_some());
    }

    #[tokio::test]
    async fn masters_search_has_its_least_nodes_even_with_no_time() {
        let count_nodes = |engine: &Engine, watcher: &mut Watcher<'_>| {
            let mut searched = 0;
            let start = State::Oware(oware::OwareState::start());
            engine.level_move(Level::Perfect, &start, 0, &mut |nodes| {
                searched = nodes;
                watcher(nodes)
            });
            searched
        };
        let effort = Effort { time: Duration::ZERO, ..Effort::FULL };
        let searched = one_core().run_with_full_time(effort, count_nodes).await.unwrap();
        assert!((effort.min_nodes..2 * effort.min_nodes).contains(&searched), "{searched}");
    }

    #[test]
    fn the_sowings_of_masters_longest_turn_share_one_turns_time() {
        let rulebook = Rulebook::Kalah(Rules::EitherSide);
        let start = position("6,5,4,3,2,1,0/1,1,1,1,1,1,0");
        let mut history = History::new(Setup {
            start,
            ..setup(GameOptions { rulebook, ..GameOptions::default() })
        });
        let mut total = Duration::ZERO;
        for pit in Pit::parse_line("FEFDFCFBFA").unwrap() {
            total += Effort::for_move(&history).time;
            history.sow(pit).unwrap();
        }
        assert_eq!(history.turns().count(), 1);
        assert!((Effort::FULL.time.mul_f32(0.99)..Effort::FULL.time).contains(&total), "{total:?}");
    }
}
