//! The client for Discord's REST API. No other module reads an HTTP status or an error code.

mod error;
mod limits;
pub mod routes;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use reqwest::header::DATE;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep, timeout};
use tracing::debug;

use self::limits::{BucketPermit, RateLimiter};
use self::routes::ATTEMPT_TIMEOUT;
use crate::app::WallClock;
pub use error::{Error, Gone, Result, RetryCause};
pub use routes::ApiRequest;
pub use transport::{ApiResponse, BotToken, Credentials, HttpTransport, Transport};

/// An attempt waits for a rate limit up to this long, and returns an error for a longer one.
const MAX_RATE_LIMIT_WAIT: Duration = Duration::from_secs(2);
const RETRY_DELAYS: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(400), Duration::from_millis(900)];

pub struct RestClient {
    transport: Box<dyn Transport>,
    limits: RateLimiter,
    clock: Arc<WallClock>,
}

/// What Discord answered a request with.
pub struct ResponseBody(Vec<u8>);

impl RestClient {
    /// `clock` is synced from the `Date` header of each response.
    pub fn new(transport: impl Transport + 'static, clock: Arc<WallClock>) -> Self {
        Self { transport: Box::new(transport), limits: RateLimiter::default(), clock }
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: &ApiRequest) -> Result<T> {
        self.send(request).await?.parse()
    }

    /// Sends the request. If it has retries, they go on while safe and within its deadline.
    pub async fn send(&self, request: &ApiRequest) -> Result<ResponseBody> {
        let mut pauses = RETRY_DELAYS.into_iter();
        let mut is_first_try = true;
        loop {
            let error = match self.try_once(request).await {
                Err(Error::AlreadyDone) if is_first_try => return Err(Error::AlreadyAcknowledged),
                Err(error @ Error::Retry(_)) if request.has_retries => error,
                outcome => return outcome,
            };
            if error.may_have_succeeded() && !request.is_idempotent {
                return Err(error);
            }
            let named_wait = error.retry_after().map(|wait| wait.max(RETRY_DELAYS[0]));
            match named_wait.or_else(|| pauses.next()) {
                Some(pause) if Instant::now() + pause < request.deadline => {
                    debug!("retrying in {pause:.1?}: {error}");
                    sleep(pause).await;
                }
                _ => return Err(error),
            }
            is_first_try = false;
        }
    }

    async fn try_once(&self, request: &ApiRequest) -> Result<ResponseBody> {
        let mut permit = self.admit(request).await?;
        let Some(time_left) = request.deadline.checked_duration_since(Instant::now()) else {
            return Err(RetryCause::Unsent(anyhow!("its deadline had passed")).into());
        };
        let response = timeout(time_left.min(ATTEMPT_TIMEOUT), self.transport.send(request)).await;
        let response = response.map_err(|late| RetryCause::Unanswered(late.into()))??;
        self.sync_clock(&response);
        if let Some(wait) = error::bucket_reset(&response.headers) {
            permit.empty_bucket(wait);
        }
        if response.status.is_success() {
            self.limits.record_success(request);
            return Ok(ResponseBody(response.body));
        }
        let error = error::classify(request, &response);
        self.limits.record_failure(request, &mut permit, &error);
        Err(error)
    }

    async fn admit(&self, request: &ApiRequest) -> Result<BucketPermit> {
        let latest = request.deadline.min(Instant::now() + MAX_RATE_LIMIT_WAIT);
        let ready = self.limits.admit(request, latest);
        let admitted = match &request.preempted {
            Some(signal) => signal.run_until_cancelled(ready).await,
            None => Some(ready.await),
        };
        match admitted {
            Some(Ok(permit)) => Ok(permit),
            Some(Err(wait)) => Err(RetryCause::RateLimited { wait, is_global: false }.into()),
            None => Err(RetryCause::Unsent(anyhow!("a tap preempted it")).into()),
        }
    }

    fn sync_clock(&self, response: &ApiResponse) {
        let date = response.headers.get(DATE).and_then(|date| date.to_str().ok());
        if let Some(Ok(time)) = date.map(httpdate::parse_http_date) {
            self.clock.sync(time);
        }
    }
}

impl ResponseBody {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let mut json = serde_json::Deserializer::from_slice(&self.0);
        let parsed = serde_path_to_error::deserialize(&mut json);
        parsed.map_err(|cause| RetryCause::Unreadable(cause.to_string()).into())
    }
}
