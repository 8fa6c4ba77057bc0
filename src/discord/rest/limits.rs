//! Keeps to Discord's rate limits before it has to say so. Too many refusals get an address banned.
//!
//! A limit delays only the requests that it applies to, and none delays a callback, which cannot wait.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Mutex as Turnstile, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::error::{Error, Trouble};
use super::request::ApiRequest;

/// Discord allows 50 with the bot's token. The rest is room for uneven travel times.
const A_SECOND: usize = 45;
const SECOND: Duration = Duration::from_secs(1);
const LONGEST_QUIET: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Limits {
    /// A bucket has one request on its way at a time, since only the answer tells what is left.
    buckets: Mutex<HashMap<String, Arc<Turnstile<Bucket>>>>,
    /// When the latest requests with the bot's token left.
    recent: Turnstile<VecDeque<Instant>>,
    quiet: Mutex<Quiet>,
}

#[derive(Default)]
struct Bucket {
    empty_until: Option<Instant>,
}

/// The pauses that hold for every bucket.
#[derive(Default)]
struct Quiet {
    bot_until: Option<Instant>,
    tokens_until: Option<Instant>,
    /// The pauses in a row for which Discord has named no length.
    guesses: u32,
}

/// Leave to send one request. The next of its bucket waits until this is dropped.
pub struct Admission(Option<OwnedMutexGuard<Bucket>>);

impl Limits {
    /// Waits for the request's turn. If that would not come by `latest`, says how long to stay away.
    pub async fn admit(
        &self,
        request: &ApiRequest,
        latest: Instant,
    ) -> Result<Admission, Duration> {
        let Some(name) = &request.bucket else { return Ok(Admission(None)) };
        let bucket = timeout_at(latest, self.bucket(name).lock_owned()).await.or(Err(SECOND))?;
        sit_out(bucket.empty_until, latest).await?;
        sit_out(self.quiet_until(request), latest).await?;
        if request.as_bot {
            timeout_at(latest, self.keep_pace()).await.or(Err(SECOND))?;
            sit_out(self.quiet_until(request), latest).await?;
        }
        Ok(Admission(Some(bucket)))
    }

    pub fn note_success(&self, request: &ApiRequest) {
        if request.as_bot {
            self.quiet().guesses = 0;
        }
    }

    pub fn note_refusal(&self, request: &ApiRequest, admission: &mut Admission, error: &Error) {
        let Error::Retry(trouble) = error else { return };
        let mut quiet = self.quiet();
        let until = |wait| Some(Instant::now() + wait);
        match *trouble {
            Trouble::Limited { wait, is_global: false } => admission.empty_bucket(wait),
            Trouble::Limited { wait, .. } if request.as_bot => {
                quiet.bot_until = quiet.bot_until.max(until(wait));
            }
            Trouble::Limited { wait, .. } => {
                quiet.tokens_until = quiet.tokens_until.max(until(wait))
            }
            Trouble::Banned { wait: Some(wait) } => quiet.pause_all(wait),
            Trouble::Banned { wait: None } | Trouble::Unauthorized => quiet.pause_by_guess(),
            _ => {}
        }
    }

    async fn keep_pace(&self) {
        let mut recent = self.recent.lock().await;
        if recent.len() == A_SECOND {
            sleep_until(recent[0] + SECOND).await;
            recent.pop_front();
        }
        recent.push_back(Instant::now());
    }

    fn bucket(&self, name: &str) -> Arc<Turnstile<Bucket>> {
        let mut buckets = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        // Each token is a bucket, so the idle ones must go before the map grows.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, bucket| !is_idle(bucket));
        }
        Arc::clone(buckets.entry(name.to_owned()).or_default())
    }

    fn quiet_until(&self, request: &ApiRequest) -> Option<Instant> {
        let quiet = self.quiet();
        if request.as_bot { quiet.bot_until } else { quiet.tokens_until }
    }

    fn quiet(&self) -> MutexGuard<'_, Quiet> {
        self.quiet.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Admission {
    pub fn empty_bucket(&mut self, wait: Duration) {
        if let Some(bucket) = &mut self.0 {
            bucket.empty_until = Some(Instant::now() + wait);
        }
    }
}

impl Quiet {
    fn pause_all(&mut self, wait: Duration) {
        let until = Some(Instant::now() + wait);
        self.bot_until = self.bot_until.max(until);
        self.tokens_until = self.tokens_until.max(until);
    }

    /// Each pause is twice the last. Refusals that come during one do not lengthen it.
    fn pause_by_guess(&mut self) {
        if self.bot_until < Some(Instant::now()) {
            self.pause_all(LONGEST_QUIET.min(SECOND * 2_u32.saturating_pow(self.guesses)));
            self.guesses += 1;
        }
    }
}

fn is_idle(bucket: &Arc<Turnstile<Bucket>>) -> bool {
    Arc::strong_count(bucket) == 1
        && bucket.try_lock().is_ok_and(|bucket| bucket.empty_until < Some(Instant::now()))
}

async fn sit_out(pause_until: Option<Instant>, latest: Instant) -> Result<(), Duration> {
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

    async fn wait_for(limits: &Limits, request: &ApiRequest) -> Option<Duration> {
        limits.admit(request, Instant::now()).await.err()
    }

    async fn refuse(limits: &Limits, request: &ApiRequest, trouble: Trouble) {
        let mut admission = limits.admit(request, Instant::now() + LONGEST_QUIET).await.unwrap();
        limits.note_refusal(request, &mut admission, &trouble.into());
    }

    #[tokio::test(start_paused = true)]
    async fn a_bucket_that_runs_out_waits_for_its_reset_and_holds_up_no_other() {
        let limits = Limits::default();
        let ours = request("/a", false);
        limits.admit(&ours, Instant::now()).await.unwrap().empty_bucket(2 * SECOND);
        assert_eq!(wait_for(&limits, &ours).await, Some(2 * SECOND));
        assert_eq!(wait_for(&limits, &request("/b", false)).await, None);
        tokio::time::sleep(2 * SECOND).await;
        assert_eq!(wait_for(&limits, &ours).await, None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_429_pauses_every_request_with_the_bots_token() {
        let limits = Limits::default();
        let global = Trouble::Limited { wait: SECOND, is_global: true };
        refuse(&limits, &request("/a", true), global).await;
        assert_eq!(wait_for(&limits, &request("/b", true)).await, Some(SECOND));
        assert_eq!(wait_for(&limits, &request("/c", false)).await, None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_ban_of_no_stated_length_pauses_everything_for_longer_each_time() {
        let limits = Limits::default();
        for seconds in [1, 2, 4, 8, 16, 30, 30] {
            refuse(&limits, &request("/a", true), Trouble::Banned { wait: None }).await;
            assert_eq!(wait_for(&limits, &request("/b", false)).await, Some(seconds * SECOND));
            tokio::time::sleep((seconds + 1) * SECOND).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_has_more_than_its_share() {
        let limits = Limits::default();
        let mut sent = Vec::new();
        for _ in 0..3 * A_SECOND {
            limits.admit(&request("/a", true), Instant::now() + 2 * SECOND).await.unwrap();
            sent.push(Instant::now());
        }
        assert_eq!(sent[3 * A_SECOND - 1] - sent[0], 2 * SECOND);
        assert!(sent.windows(A_SECOND + 1).all(|run| run[A_SECOND] - run[0] >= SECOND));
    }
}
