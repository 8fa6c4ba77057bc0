//! Sends requests, each within its deadline.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, DATE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder, Url};
use serde::de::DeserializeOwned;
use tracing::debug;

use super::limits::Limits;
use super::{Error, Request, Token};
use crate::app::WallClock;

const DISCORD: &str = "https://discord.com";
const ONE_TRY: Duration = Duration::from_secs(10);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// A try sits out a rate limit this short, and reports a longer one.
const SHORT_WAIT: Duration = Duration::from_secs(2);
const PAUSES_AFTER_FAULTS: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(400), Duration::from_millis(900)];

#[derive(Clone)]
pub struct Credentials {
    pub token: Token,
    /// The origin of the REST API, if it is not Discord's.
    pub api_url: Option<Url>,
}

pub struct Rest {
    client: Client,
    base: String,
    authorization: HeaderValue,
    limits: Mutex<Limits>,
    clock: Arc<WallClock>,
}

/// What Discord answered a request with.
pub struct Body(Vec<u8>);

impl Credentials {
    pub fn client(&self) -> reqwest::Result<Client> {
        // Discord wants the library's address and version first, and takes anything after them.
        let agent =
            format!("{} mancala/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"));
        let client =
            Client::builder().user_agent(agent).timeout(ONE_TRY).connect_timeout(CONNECT_TIMEOUT);
        match self.api_url {
            // Neither a proxy nor a redirect may lead away from the origin that the host chose.
            Some(_) => client.no_proxy().redirect(reqwest::redirect::Policy::none()).build(),
            None => client.build(),
        }
    }
}

impl Rest {
    /// `clock` is told the time that comes with each answer.
    pub fn new(credentials: &Credentials, clock: Arc<WallClock>) -> anyhow::Result<Self> {
        let mut authorization =
            HeaderValue::from_str(&format!("Bot {}", credentials.token.reveal()))
                .context("DISCORD_TOKEN holds a character that no token has")?;
        authorization.set_sensitive(true);
        let origin = credentials.api_url.as_ref().map_or(DISCORD, Url::as_str);
        let base = format!("{}/api/v10", origin.trim_end_matches('/'));
        Ok(Self {
            client: credentials.client()?,
            base,
            authorization,
            limits: Mutex::default(),
            clock,
        })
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
        let mut response = self.build(request).timeout(left.min(ONE_TRY)).send().await?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        self.limits().hear(request, &headers, Instant::now());
        let date =
            headers.get(DATE).and_then(|date| httpdate::parse_http_date(date.to_str().ok()?).ok());
        date.into_iter().for_each(|date| self.clock.hear(date));

        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(Body(body.into()));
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

    fn build(&self, request: &Request) -> RequestBuilder {
        let mut builder =
            self.client.request(request.method.clone(), [&*self.base, &request.path].concat());
        if request.as_bot {
            builder = builder.header(AUTHORIZATION, self.authorization.clone());
        }
        match (request.body.clone(), &request.file) {
            (Some(body), Some(file)) => {
                let part = Part::bytes(file.bytes.clone()).file_name(file.name);
                builder.multipart(
                    Form::new()
                        .part(
                            "payload_json",
                            Part::text(String::from_utf8_lossy(&body).into_owned()),
                        )
                        .part("files[0]", part),
                )
            }
            (Some(body), None) => builder.header(CONTENT_TYPE, "application/json").body(body),
            (None, _) => builder,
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
