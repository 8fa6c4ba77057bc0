//! The one way to Discord's REST API, with timeouts and retries.
//!
//! Requests share no limiter, so a rate limit delays only the task that met it.

pub mod routes;
pub mod token;

use std::time::Duration;

use anyhow::Context;
use reqwest::header::{AUTHORIZATION, HeaderValue, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, Response, StatusCode, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tracing::debug;

use crate::discord::Config;
use crate::view::File;

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str = concat!("DiscordBot (mancala, ", env!("CARGO_PKG_VERSION"), ")");
const TIMEOUT: Duration = Duration::from_secs(10);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Rest {
    client: Client,
    origin: Url,
    authorization: HeaderValue,
}

/// Not `Debug`, because its path may hold an interaction token.
pub struct Request {
    pub method: Method,
    pub path: String,
    pub body: Option<Value>,
    pub file: Option<File>,
    /// Routes with an interaction token take no bot token.
    pub as_bot: bool,
    /// The longest that the request is worth waiting for, over all its retries.
    pub patience: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord asked for a wait of {0:.1?}")]
    RateLimited(Duration),
    #[error("Discord answered {status}: {message} (code {code})")]
    Refused { status: StatusCode, code: u32, message: String },
    #[error("no usable answer from Discord: {0:#}")]
    Transport(anyhow::Error),
}

impl Error {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;

    /// Whether the same request would only be refused again.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if !status.is_server_error())
    }

    /// Discord's own code for a refusal.
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        Self::Transport(error.without_url().into())
    }
}

/// Decides whether a failed request is tried again, and when.
pub struct Retries {
    patience: Duration,
    faults: u32,
}

impl Retries {
    const MAX_FAULTS: u32 = 3;
    const FIRST_PAUSE: Duration = Duration::from_millis(100);

    pub fn within(patience: Duration) -> Self {
        Self { patience, faults: 0 }
    }

    /// Returns when it is time to try again, or gives the error back if that would not help.
    pub async fn wait(&mut self, error: Error) -> Result<(), Error> {
        let pause = match &error {
            Error::RateLimited(wait) => Self::FIRST_PAUSE.max(*wait),
            _ if error.is_final() || self.faults == Self::MAX_FAULTS => return Err(error),
            _ => {
                self.faults += 1;
                Self::FIRST_PAUSE * self.faults.pow(2)
            }
        };
        let Some(left) = self.patience.checked_sub(pause) else { return Err(error) };
        self.patience = left;
        debug!("trying again in {pause:.1?}: {error}");
        tokio::time::sleep(pause).await;
        Ok(())
    }
}

impl Rest {
    pub fn new(config: &Config) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::from_str(&format!("Bot {}", config.token.reveal()))
            .context("DISCORD_TOKEN holds a character that no token has")?;
        authorization.set_sensitive(true);
        let origin = config.api_url.clone().map_or_else(|| DISCORD.parse(), Ok)?;
        Ok(Self { client: client(config)?, origin, authorization })
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: &Request) -> Result<T, Error> {
        Ok(self.send(request).await?.json().await?)
    }

    /// Waits out rate limits, and tries a few more times after a fault on Discord's side.
    pub async fn send(&self, request: &Request) -> Result<Response, Error> {
        let mut retries = Retries::within(request.patience);
        loop {
            match self.send_once(request).await {
                Ok(response) => return Ok(response),
                Err(error) => retries.wait(error).await?,
            }
        }
    }

    pub async fn send_once(&self, request: &Request) -> Result<Response, Error> {
        let url = format!("{}/api/v10{}", self.origin.as_str().trim_end_matches('/'), request.path);
        let mut builder = self.client.request(request.method.clone(), url);
        if request.as_bot {
            builder = builder.header(AUTHORIZATION, self.authorization.clone());
        }
        builder = match (&request.body, &request.file) {
            (Some(body), Some(file)) => {
                let part = Part::bytes(file.bytes.clone()).file_name(file.name);
                builder.multipart(
                    Form::new().text("payload_json", body.to_string()).part("files[0]", part),
                )
            }
            (Some(body), None) => builder.json(body),
            (None, _) => builder,
        };
        let response = builder.send().await?;
        if response.status().is_success() { Ok(response) } else { Err(failure(response).await) }
    }
}

pub fn client(config: &Config) -> reqwest::Result<Client> {
    let client =
        Client::builder().user_agent(USER_AGENT).timeout(TIMEOUT).connect_timeout(CONNECT_TIMEOUT);
    match config.api_url {
        // Neither a proxy nor a redirect may lead away from the origin that the host chose.
        Some(_) => client.no_proxy().redirect(reqwest::redirect::Policy::none()).build(),
        None => client.build(),
    }
}

async fn failure(response: Response) -> Error {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Body {
        code: u32,
        message: String,
        retry_after: Option<f64>,
    }

    let status = response.status();
    let header =
        response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    // A proxy in front of Discord answers in HTML, and gives the wait in the header alone.
    let Body { code, message, retry_after } = response.json().await.unwrap_or_default();
    if status == StatusCode::TOO_MANY_REQUESTS {
        let wait =
            retry_after.or(header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Error::RateLimited(wait.unwrap_or(Duration::from_secs(1)))
    } else {
        Error::Refused { status, code, message }
    }
}
