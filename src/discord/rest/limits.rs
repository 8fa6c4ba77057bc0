//! Keeps requests within Discord's rate limits, because too many 429s get an IP address banned.
//!
//! A limit delays only the requests that it applies to, and never a callback, which has only 3 s.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::error::{Error, RetryCause};
use super::routes::ApiRequest;

/// Discord allows 50 a second with the bot's token. The margin allows for uneven latency.
const MAX_REQUESTS_PER_SECOND: usize = 45;
const SECOND: Duration = Duration::from_secs(1);
const MAX_GLOBAL_PAUSE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct RateLimiter {
    /// Each bucket allows one request in flight, because only the response says how many are left.
    buckets: Mutex<HashMap<String, Arc<AsyncMutex<Bucket>>>>,
    /// When each of the latest requests with the bot's token was sent.
    recent: AsyncMutex<VecDeque<Instant>>,
    global_pause: Mutex<GlobalPause>,
}

#[derive(Default)]
struct Bucket {
    empty_until: Option<Instant>,
}

/// Pauses that apply to every bucket.
#[derive(Default)]
struct GlobalPause {
    bot_until: Option<Instant>,
    tokens_until: Option<Instant>,
    /// How many pauses in a row have had no length given by Discord.
    backoff_steps: u32,
}

/// Permission to send one request. The bucket's next request waits until this is dropped.
pub struct BucketPermit(Option<OwnedMutexGuard<Bucket>>);

impl RateLimiter {
    /// Waits until the request may be sent or, if that is after `latest`, returns the wait.
    pub async fn admit(
        &self,
        request: &ApiRequest,
        latest: Instant,
    ) -> Result<BucketPermit, Duration> {
        let Some(name) = &request.bucket else { return Ok(BucketPermit(None)) };
        let bucket = timeout_at(latest, self.bucket(name).lock_owned()).await.or(Err(SECOND))?;
        wait_until(bucket.empty_until, latest).await?;
        wait_until(self.paused_until(request), latest).await?;
        if request.as_bot {
            timeout_at(latest, self.wait_for_global_limit()).await.or(Err(SECOND))?;
            wait_until(self.paused_until(request), latest).await?;
        }
        Ok(BucketPermit(Some(bucket)))
    }

    pub fn record_success(&self, request: &ApiRequest) {
        if request.as_bot {
            self.global_pause.lock().backoff_steps = 0;
        }
    }

    pub fn record_failure(&self, request: &ApiRequest, permit: &mut BucketPermit, error: &Error) {
        let Error::Retry(cause) = error else { return };
        let mut global_pause = self.global_pause.lock();
        let until = |wait| Some(Instant::now() + wait);
        match *cause {
            RetryCause::RateLimited { wait, is_global: false } => permit.empty_bucket(wait),
            RetryCause::RateLimited { wait, .. } if request.as_bot => {
                global_pause.bot_until = global_pause.bot_until.max(until(wait));
            }
            RetryCause::RateLimited { wait, .. } => {
                global_pause.tokens_until = global_pause.tokens_until.max(until(wait))
            }
            RetryCause::Banned { wait: Some(wait) } => global_pause.pause_all(wait),
            RetryCause::Banned { wait: None } | RetryCause::Unauthorized => global_pause.back_off(),
            _ => {}
        }
    }

    async fn wait_for_global_limit(&self) {
        let mut recent = self.recent.lock().await;
        if recent.len() == MAX_REQUESTS_PER_SECOND {
            sleep_until(recent[0] + SECOND).await;
            recent.pop_front();
        }
        recent.push_back(Instant::now());
    }

    fn bucket(&self, name: &str) -> Arc<AsyncMutex<Bucket>> {
        let mut buckets = self.buckets.lock();
        // Remove idle buckets before the map reallocates, since every interaction's token adds one.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, bucket| !is_idle(bucket));
        }
        Arc::clone(buckets.entry(name.to_owned()).or_default())
    }

    fn paused_until(&self, request: &ApiRequest) -> Option<Instant> {
        let global_pause = self.global_pause.lock();
        if request.as_bot { global_pause.bot_until } else { global_pause.tokens_until }
    }
}

impl BucketPermit {
    pub fn empty_bucket(&mut self, wait: Duration) {
        if let Some(bucket) = &mut self.0 {
            bucket.empty_until = Some(Instant::now() + wait);
        }
    }
}

impl GlobalPause {
    fn pause_all(&mut self, wait: Duration) {
        let until = Some(Instant::now() + wait);
        self.bot_until = self.bot_until.max(until);
        self.tokens_until = self.tokens_until.max(until);
    }

    /// Pauses for twice as long as the last time. Failures during a pause do not lengthen it.
    fn back_off(&mut self) {
        if self.bot_until < Some(Instant::now()) {
            self.pause_all(MAX_GLOBAL_PAUSE.min(SECOND * 2_u32.saturating_pow(self.backoff_steps)));
            self.backoff_steps += 1;
        }
    }
}

fn is_idle(bucket: &Arc<AsyncMutex<Bucket>>) -> bool {
    Arc::strong_count(bucket) == 1
        && bucket.try_lock().is_ok_and(|bucket| bucket.empty_until < Some(Instant::now()))
}

async fn wait_until(pause_until: Option<Instant>, latest: Instant) -> Result<(), Duration> {
    match pause_until {
        Some(end) if end > latest => return Err(end - Instant::now()),
        Some(end) if end > Instant::now() => sleep_until(end).await,
        _ => {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use reqwest::Method;

    use super::*;

    fn request(path: &str, as_bot: bool) -> ApiRequest {
        ApiRequest { as_bot, ..ApiRequest::new(Method::GET, path.to_owned()) }
    }

    async fn wait_for(limits: &RateLimiter, request: &ApiRequest) -> Option<Duration> {
        limits.admit(request, Instant::now()).await.err()
    }

    async fn refuse(limits: &RateLimiter, request: &ApiRequest, cause: RetryCause) {
        let mut permit = limits.admit(request, Instant::now() + MAX_GLOBAL_PAUSE).await.unwrap();
        limits.record_failure(request, &mut permit, &cause.into());
    }

    #[tokio::test(start_paused = true)]
    async fn a_bucket_that_runs_out_waits_for_its_reset_and_holds_up_no_other() {
        let limits = RateLimiter::default();
        let ours = request("/a", false);
        limits.admit(&ours, Instant::now()).await.unwrap().empty_bucket(2 * SECOND);
        assert_eq!(wait_for(&limits, &ours).await, Some(2 * SECOND));
        assert_eq!(wait_for(&limits, &request("/b", false)).await, None);
        tokio::time::sleep(2 * SECOND).await;
        assert_eq!(wait_for(&limits, &ours).await, None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_429_pauses_every_request_with_the_bots_token() {
        let limits = RateLimiter::default();
        let global = RetryCause::RateLimited { wait: SECOND, is_global: true };
        refuse(&limits, &request("/a", true), global).await;
        assert_eq!(wait_for(&limits, &request("/b", true)).await, Some(SECOND));
        assert_eq!(wait_for(&limits, &request("/c", false)).await, None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_ban_of_no_stated_length_pauses_everything_for_longer_each_time() {
        let limits = RateLimiter::default();
        for seconds in [1, 2, 4, 8, 16, 30, 30] {
            refuse(&limits, &request("/a", true), RetryCause::Banned { wait: None }).await;
            assert_eq!(wait_for(&limits, &request("/b", false)).await, Some(seconds * SECOND));
            tokio::time::sleep((seconds + 1) * SECOND).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_has_more_than_its_share() {
        let limits = RateLimiter::default();
        let mut sent = Vec::new();
        for _ in 0..3 * MAX_REQUESTS_PER_SECOND {
            limits.admit(&request("/a", true), Instant::now() + 2 * SECOND).await.unwrap();
            sent.push(Instant::now());
        }
        assert_eq!(sent[3 * MAX_REQUESTS_PER_SECOND - 1] - sent[0], 2 * SECOND);
        assert!(
            sent.windows(MAX_REQUESTS_PER_SECOND + 1)
                .all(|run| run[MAX_REQUESTS_PER_SECOND] - run[0] >= SECOND)
        );
    }
}
