//! The kinds of failure, and classifying a response as one of them by its status and error code.

use std::time::Duration;

use anyhow::anyhow;
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde_json::Value;

use super::routes::ApiRequest;
use super::transport::ApiResponse;
use crate::chat::Obstacle;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The same request may work later. Unknown failures are classified as this.
    #[error(transparent)]
    Retry(#[from] RetryCause),
    #[error("Discord does not know the {0}")]
    Gone(Gone),
    #[error("the channel is closed to the bot: {}", <&str>::from(.0))]
    Forbidden(Obstacle),
    /// The thread is archived, and must be reopened before its messages can be edited.
    #[error("the thread is archived")]
    Archived,
    /// Discord rejected the content: a bug in the bot, or a word that AutoMod blocks.
    #[error("Discord rejected the request: {0}")]
    Rejected(String),
    /// A retry found that an earlier attempt had succeeded.
    #[error("an earlier attempt succeeded")]
    AlreadyDone,
    /// The first attempt found that the action was already done, probably by another process.
    #[error("another process has already answered")]
    AlreadyAcknowledged,
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Gone {
    Channel,
    Message,
    /// The interaction's token has expired, or has no follow-ups left.
    Token,
    /// Discord never received the interaction's callback, so the token has no message.
    Callback,
}

#[derive(Debug, thiserror::Error)]
pub enum RetryCause {
    #[error("rate limited for {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    /// Discord's proxy is blocking every request from this machine.
    #[error("Cloudflare has blocked this machine's requests to Discord")]
    Banned { wait: Option<Duration> },
    #[error("Discord does not accept the bot's token")]
    Unauthorized,
    #[error("Discord answered {answer}")]
    Failed { answer: String, may_have_succeeded: bool },
    #[error("the request could not be sent: {0:#}")]
    Unsent(anyhow::Error),
    #[error("no answer came from Discord: {0:#}")]
    Unanswered(anyhow::Error),
    #[error("Discord's answer cannot be read: {0}")]
    Unreadable(String),
}

impl Error {
    pub fn may_have_succeeded(&self) -> bool {
        match self {
            Self::Retry(RetryCause::Failed { may_have_succeeded, .. }) => *may_have_succeeded,
            Self::Retry(RetryCause::Unanswered(_) | RetryCause::Unreadable(_)) => true,
            _ => false,
        }
    }

    /// How long Discord has asked the bot to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Retry(RetryCause::RateLimited { wait, .. }) => Some(*wait),
            Self::Retry(RetryCause::Banned { wait }) => *wait,
            _ => None,
        }
    }

    /// Why the bot cannot send in the channel, or `None` if the error is not about the channel.
    pub fn obstacle(&self) -> Option<Obstacle> {
        match self {
            Self::Gone(Gone::Channel) => Some(Obstacle::ChannelGone),
            Self::Forbidden(obstacle) => Some(*obstacle),
            Self::Archived => Some(Obstacle::Refused),
            Self::Rejected(_) => Some(Obstacle::Rejected),
            Self::Retry(_) | Self::Gone(_) | Self::AlreadyDone | Self::AlreadyAcknowledged => None,
        }
    }

    /// Adds advice for the host, for an error that stops the bot from starting.
    pub fn with_advice(self) -> anyhow::Error {
        match self {
            Self::Retry(RetryCause::Unauthorized) => anyhow!(
                "Discord does not accept DISCORD_TOKEN. Press Reset Token on the Bot page at https://discord.com/developers/applications, and use the new one"
            ),
            Self::Retry(RetryCause::Unsent(_) | RetryCause::Unanswered(_)) => anyhow!(
                "cannot reach Discord. Check the network, and DISCORD_API_URL if it is set: {self}"
            ),
            other => other.into(),
        }
    }
}

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const UNKNOWN_WEBHOOK: u32 = 10015;
const UNKNOWN_INTERACTION: u32 = 10062;
const TOO_MANY_EMOJI: u32 = 30008;
const ALREADY_ACKNOWLEDGED: u32 = 40060;
const TOO_MANY_FOLLOW_UPS: u32 = 40094;
const BLOCKED_BY_PROXY: u32 = 40333;
const MISSING_ACCESS: u32 = 50001;
const DMS_CLOSED: u32 = 50007;
const MISSING_PERMISSIONS: u32 = 50013;
const WRONG_KIND_OF_CHANNEL: u32 = 50024;
const INVALID_WEBHOOK_TOKEN: u32 = 50027;
const INVALID_BODY: u32 = 50035;
const THREAD_ARCHIVED: u32 = 50083;
const NO_MUTUAL_SERVER: u32 = 50278;
const THREAD_EXISTS: u32 = 160_004;
const THREAD_LOCKED: u32 = 160_005;
const TOO_MANY_THREADS: u32 = 160_006;
const BLOCKED_BY_AUTOMOD: u32 = 200_000;
const TITLE_BLOCKED_BY_AUTOMOD: u32 = 200_001;
const HARMFUL_LINK: u32 = 240_000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    errors: Value,
    retry_after: Option<f64>,
    global: Option<bool>,
}

pub fn classify(request: &ApiRequest, response: &ApiResponse) -> Error {
    let status = response.status;
    // Discord's proxy answers in HTML, so the body may not parse.
    let body: ErrorBody = serde_json::from_slice(&response.body).unwrap_or_default();
    if status == StatusCode::TOO_MANY_REQUESTS
        && let Some(limit) = limit(&body, &response.headers)
    {
        return limit.into();
    }
    match body.code {
        UNKNOWN_CHANNEL => Error::Gone(Gone::Channel),
        UNKNOWN_MESSAGE => Error::Gone(Gone::Message),
        UNKNOWN_WEBHOOK => Error::Gone(Gone::Callback),
        UNKNOWN_INTERACTION | INVALID_WEBHOOK_TOKEN | TOO_MANY_FOLLOW_UPS => {
            Error::Gone(Gone::Token)
        }
        MISSING_ACCESS => Error::Forbidden(Obstacle::CannotView),
        MISSING_PERMISSIONS | DMS_CLOSED | NO_MUTUAL_SERVER => {
            Error::Forbidden(Obstacle::CannotSend)
        }
        THREAD_LOCKED | TOO_MANY_THREADS | WRONG_KIND_OF_CHANNEL | TOO_MANY_EMOJI => {
            Error::Forbidden(Obstacle::Refused)
        }
        THREAD_ARCHIVED => Error::Archived,
        INVALID_BODY | BLOCKED_BY_AUTOMOD | TITLE_BLOCKED_BY_AUTOMOD | HARMFUL_LINK => {
            Error::Rejected(body.describe(status))
        }
        ALREADY_ACKNOWLEDGED | THREAD_EXISTS => Error::AlreadyDone,
        BLOCKED_BY_PROXY => RetryCause::Banned { wait: None }.into(),
        _ if status == StatusCode::UNAUTHORIZED && request.as_bot => {
            RetryCause::Unauthorized.into()
        }
        _ => {
            // A 500 can come after the message was posted, but a 503 means it was not.
            let may_have_succeeded =
                status.is_server_error() && status != StatusCode::SERVICE_UNAVAILABLE;
            RetryCause::Failed { answer: body.describe(status), may_have_succeeded }.into()
        }
    }
}

/// How long to wait before the bucket's next request, if this request emptied the bucket.
pub fn bucket_reset(headers: &HeaderMap) -> Option<Duration> {
    if headers.get("x-ratelimit-remaining")? != "0" {
        return None;
    }
    header_wait(headers, "x-ratelimit-reset-after")
}

/// Reads the rate limit from a 429. Returns `None` if the response gives no wait.
fn limit(body: &ErrorBody, headers: &HeaderMap) -> Option<RetryCause> {
    let wait = body.retry_after.and_then(wait_of).or(header_wait(headers, "retry-after"))?;
    let is_global = body.global == Some(true) || headers.contains_key("x-ratelimit-global");
    // Discord's own limits give the wait in the body. The proxy's ban gives it only in a header.
    if body.retry_after.is_none() && !is_global {
        return Some(RetryCause::Banned { wait: Some(wait) });
    }
    Some(RetryCause::RateLimited { wait, is_global })
}

fn header_wait(headers: &HeaderMap, name: &str) -> Option<Duration> {
    let text = headers.get(name)?.to_str().ok()?;
    wait_of(text.parse().ok()?)
}

/// Converts seconds to a wait of at most a day, which is Discord's longest.
fn wait_of(seconds: f64) -> Option<Duration> {
    (seconds > 0.0).then(|| Duration::from_secs_f64(seconds.min(86_400.0)))
}

impl ErrorBody {
    fn describe(&self, status: StatusCode) -> String {
        let mut message = self.message.clone();
        name_fields(&self.errors, "", &mut message);
        format!("{status}: {message} (code {})", self.code)
    }
}

/// Appends each invalid field in Discord's nested `errors` object to `message`, with its error.
fn name_fields(errors: &Value, path: &str, message: &mut String) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        if key == "_errors" {
            let complaint = inner[0]["message"].as_str().unwrap_or_default();
            *message += &format!("; {}: {complaint}", path.trim_start_matches('.'));
        } else {
            name_fields(inner, &format!("{path}.{key}"), message);
        }
    }
}
