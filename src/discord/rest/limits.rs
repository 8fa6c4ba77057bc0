//! Keeps to Discord's rate limits before it has to say so. Too many 429s get an address banned.
//!
//! A limit delays only the requests that it applies to.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use reqwest::header::HeaderMap;
use tokio::time::Instant;

use super::Request;
use super::error::header_wait;

/// Discord allows 50 with the bot's token. The rest is room for uneven travel times.
const A_SECOND: usize = 45;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Limits {
    buckets: HashMap<String, Bucket>,
    /// The end of a global pause, for requests without the bot's token and with it.
    paused_until: [Option<Instant>; 2],
    /// When the latest requests with the bot's token left.
    recent: VecDeque<Instant>,
}

struct Bucket {
    remaining: u32,
    resets_at: Instant,
}

impl Limits {
    /// Counts the request as sent, or says how long it must wait first.
    pub fn admit(&mut self, request: &Request, now: Instant) -> Result<(), Duration> {
        let bucket = request.bucket.as_ref().and_then(|name| self.buckets.get_mut(name));
        let reset =
            bucket.as_ref().filter(|bucket| bucket.remaining == 0).map(|bucket| bucket.resets_at);
        let is_paced = request.as_bot && self.recent.len() == A_SECOND;
        let slot = self.recent.front().filter(|_| is_paced).map(|&oldest| oldest + SECOND);
        let pause = self.paused_until[usize::from(request.as_bot)];
        if let Some(free_at) = reset.max(slot).max(pause).filter(|&free_at| free_at > now) {
            return Err(free_at - now);
        }
        if let Some(bucket) = bucket {
            bucket.remaining = bucket.remaining.saturating_sub(1);
        }
        if request.as_bot {
            self.recent.drain(..usize::from(is_paced));
            self.recent.push_back(now);
        }
        Ok(())
    }

    pub fn hear(&mut self, request: &Request, headers: &HeaderMap, now: Instant) {
        let remaining =
            headers.get("x-ratelimit-remaining").and_then(|left| left.to_str().ok()?.parse().ok());
        if let Some((remaining, wait)) =
            remaining.zip(header_wait(headers, "x-ratelimit-reset-after"))
        {
            self.set(request, Bucket { remaining, resets_at: now + wait }, now);
        }
    }

    /// Takes note of a 429.
    pub fn pause(&mut self, request: &Request, wait: Duration, is_global: bool, now: Instant) {
        if is_global {
            let pause = &mut self.paused_until[usize::from(request.as_bot)];
            *pause = Some(now + wait).max(*pause);
        } else {
            self.set(request, Bucket { remaining: 0, resets_at: now + wait }, now);
        }
    }

    fn set(&mut self, request: &Request, bucket: Bucket, now: Instant) {
        let Some(name) = &request.bucket else { return };
        // Each token is a bucket, so the old ones must go before the map grows.
        if self.buckets.len() == self.buckets.capacity() {
            self.buckets.retain(|_, bucket| bucket.resets_at > now);
        }
        self.buckets.insert(name.clone(), bucket);
    }
}

#[cfg(test)]
mod tests {
    use reqwest::Method;

    use super::*;

    fn request(path: &str, as_bot: bool) -> Request {
        Request { as_bot, ..Request::new(Method::GET, path.to_owned()) }
    }

    #[test]
    fn a_bucket_that_runs_out_waits_for_its_reset_and_holds_up_no_other() {
        let mut limits = Limits::default();
        let now = Instant::now();
        let ours = request("/a", false);
        let headers = [("x-ratelimit-remaining", "1"), ("x-ratelimit-reset-after", "2.0")]
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        limits.hear(&ours, &HeaderMap::from_iter(headers), now);
        assert_eq!([(); 2].map(|()| limits.admit(&ours, now)), [Ok(()), Err(2 * SECOND)]);
        assert_eq!(limits.admit(&request("/b", false), now), Ok(()));
        assert_eq!(limits.admit(&ours, now + 2 * SECOND), Ok(()));
    }

    #[test]
    fn a_global_429_pauses_every_request_with_the_bots_token() {
        let mut limits = Limits::default();
        let now = Instant::now();
        limits.pause(&request("/a", true), SECOND, true, now);
        assert_eq!(limits.admit(&request("/b", true), now), Err(SECOND));
        assert_eq!(limits.admit(&request("/c", false), now), Ok(()));
    }

    #[test]
    fn no_second_has_more_than_its_share() {
        let mut limits = Limits::default();
        let start = Instant::now();
        let times = (0..3000).map(|millisecond| start + Duration::from_millis(millisecond));
        let sent: Vec<_> =
            times.filter(|&now| limits.admit(&request("/a", true), now).is_ok()).collect();
        assert_eq!(sent.len(), 3 * A_SECOND);
        assert!(sent.windows(A_SECOND + 1).all(|run| run[A_SECOND] - run[0] >= SECOND));
    }
}
