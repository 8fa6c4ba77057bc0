//! Sends requests, each within its deadline.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::anyhow;
use reqwest::header::DATE;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout};
use tracing::debug;

use super::limits::Limits;
use super::request::ONE_TRY;
use super::transport::{Response, Transport};
use super::{Error, Request};
use crate::app::WallClock;

/// A try sits out a rate limit this short, and reports a longer one.
const SHORT_WAIT: Duration = Duration::from_secs(2);
const PAUSES_AFTER_FAULTS: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(400), Duration::from_millis(900)];

pub struct Rest {
    transport: Box<dyn Transport>,
    limits: Mutex<Limits>,
    clock: Arc<WallClock>,
}

/// What Discord answered a request with.
pub struct Body(Vec<u8>);

impl Rest {
    /// `clock` is told the time that comes with each answer.
    pub fn new(transport: impl Transport + 'static, clock: Arc<WallClock>) -> Self {
        Self { transport: Box::new(transport), limits: Mutex::default(), clock }
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Error> {
        self.send(request).await?.parse()
    }

    /// Waits out rate limits and tries again after a fault, as far as the deadline allows.
    pub async fn send(&self, request: &Request) -> Result<Body, Error> {
        let mut pauses = PAUSES_AFTER_FAULTS.into_iter();
        loop {
            let error = match self.send_once(request).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            let pause = match error {
                Error::RateLimited { wait, .. } => Some(wait.max(PAUSES_AFTER_FAULTS[0])),
                _ if error.is_final() || (error.may_have_landed() && !request.is_repeatable) => {
                    None
                }
                _ => pauses.next(),
            };
            let Some(pause) = pause.filter(|&pause| Instant::now() + pause < request.deadline)
            else {
                return Err(error);
            };
            debug!("trying again in {pause:.1?}: {error}");
            tokio::time::sleep(pause).await;
        }
    }

    pub async fn send_once(&self, request: &Request) -> Result<Body, Error> {
        self.wait_for_limits(request).await?;
        let left = request.deadline.checked_duration_since(Instant::now());
        let left = left.ok_or_else(|| Error::Unsent(anyhow!("its time had run out")))?;
        let response = timeout(left.min(ONE_TRY), self.transport.send(request)).await;
        let Response { status, headers, body } =
            response.map_err(|late| Error::Unanswered(late.into()))??;
        self.limits().hear(request, &headers, Instant::now());
        let date =
            headers.get(DATE).and_then(|date| httpdate::parse_http_date(date.to_str().ok()?).ok());
        date.into_iter().for_each(|date| self.clock.hear(date));

        if status.is_success() {
            return Ok(Body(body));
        }
        let error = Error::of_response(status, &headers, &body);
        if let Error::RateLimited { wait, is_global } = error {
            self.limits().pause(request, wait, is_global, Instant::now());
        }
        Err(error)
    }

    async fn wait_for_limits(&self, request: &Request) -> Result<(), Error> {
        let latest = request.deadline.min(Instant::now() + SHORT_WAIT);
        loop {
            let admitted = self.limits().admit(request, Instant::now());
            match admitted {
                Ok(()) => return Ok(()),
                Err(wait) if Instant::now() + wait < latest => tokio::time::sleep(wait).await,
                Err(wait) => return Err(Error::RateLimited { wait, is_global: false }),
            }
        }
    }

    fn limits(&self) -> MutexGuard<'_, Limits> {
        self.limits.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Body {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Error> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(&self.0))
            .map_err(|cause| Error::Unreadable(cause.to_string()))
    }
}
