//! Sends requests, each within its deadline.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use reqwest::header::DATE;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep, timeout};
use tracing::debug;

use super::error::{Error, Result, Trouble};
use super::limits::{Admission, Limits};
use super::request::{ApiRequest, ONE_TRY};
use super::sorting;
use super::transport::{Response, Transport};
use crate::app::WallClock;

/// A try sits out a rate limit this short, and reports a longer one.
const SHORT_WAIT: Duration = Duration::from_secs(2);
const PAUSES_AFTER_FAULTS: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(400), Duration::from_millis(900)];

pub struct Rest {
    transport: Box<dyn Transport>,
    limits: Limits,
    clock: Arc<WallClock>,
}

/// What Discord answered a request with.
pub struct Body(Vec<u8>);

impl Rest {
    /// `clock` is told the time that comes with each answer.
    pub fn new(transport: impl Transport + 'static, clock: Arc<WallClock>) -> Self {
        Self { transport: Box::new(transport), limits: Limits::default(), clock }
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: &ApiRequest) -> Result<T> {
        self.send(request).await?.parse()
    }

    /// Tries once or, if the request is persistent, as often as is safe and its deadline allows.
    pub async fn send(&self, request: &ApiRequest) -> Result<Body> {
        let mut pauses = PAUSES_AFTER_FAULTS.into_iter();
        let mut is_first_try = true;
        loop {
            let error = match self.try_once(request).await {
                Err(Error::AlreadyDone) if is_first_try => return Err(Error::Forestalled),
                Err(error @ Error::Retry(_)) if request.is_persistent => error,
                outcome => return outcome,
            };
            if error.may_have_landed() && !request.is_repeatable {
                return Err(error);
            }
            let named_wait = error.wait().map(|wait| wait.max(PAUSES_AFTER_FAULTS[0]));
            match named_wait.or_else(|| pauses.next()) {
                Some(pause) if Instant::now() + pause < request.deadline => {
                    debug!("trying again in {pause:.1?}: {error}");
                    sleep(pause).await;
                }
                _ => return Err(error),
            }
            is_first_try = false;
        }
    }

    async fn try_once(&self, request: &ApiRequest) -> Result<Body> {
        let mut admission = self.admit(request).await?;
        let Some(time_left) = request.deadline.checked_duration_since(Instant::now()) else {
            return Err(Trouble::Unsent(anyhow!("its time had run out")).into());
        };
        let response = timeout(time_left.min(ONE_TRY), self.transport.send(request)).await;
        let response = response.map_err(|late| Trouble::Unanswered(late.into()))??;
        self.hear_time(&response);
        if let Some(wait) = sorting::bucket_reset(&response.headers) {
            admission.empty_bucket(wait);
        }
        if response.status.is_success() {
            self.limits.note_success(request);
            return Ok(Body(response.body));
        }
        let error = sorting::sort(request, &response);
        self.limits.note_refusal(request, &mut admission, &error);
        Err(error)
    }

    async fn admit(&self, request: &ApiRequest) -> Result<Admission> {
        let latest = request.deadline.min(Instant::now() + SHORT_WAIT);
        let turn = self.limits.admit(request, latest);
        let admitted = match &request.gives_way {
            Some(signal) => signal.run_until_cancelled(turn).await,
            None => Some(turn.await),
        };
        match admitted {
            Some(Ok(admission)) => Ok(admission),
            Some(Err(wait)) => Err(Trouble::Limited { wait, is_global: false }.into()),
            None => Err(Trouble::Unsent(anyhow!("it gave way to a tap")).into()),
        }
    }

    fn hear_time(&self, response: &Response) {
        let date = response.headers.get(DATE).and_then(|date| date.to_str().ok());
        if let Some(Ok(time)) = date.map(httpdate::parse_http_date) {
            self.clock.hear(time);
        }
    }
}

impl Body {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let mut json = serde_json::Deserializer::from_slice(&self.0);
        let parsed = serde_path_to_error::deserialize(&mut json);
        parsed.map_err(|cause| Trouble::Unreadable(cause.to_string()).into())
    }
}
