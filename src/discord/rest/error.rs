//! How a request fails, and what that says about whether it took effect.

use std::time::Duration;

use anyhow::anyhow;
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde_json::Value;

use super::NoResponse;
use crate::chat::Obstacle;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord asked for a wait of {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    #[error("Discord answered {status}: {message} (code {code})")]
    Refused { status: StatusCode, code: u32, message: String },
    #[error("the request could not be sent: {0:#}")]
    Unsent(anyhow::Error),
    #[error("no answer came from Discord: {0:#}")]
    Unanswered(anyhow::Error),
    #[error("Discord's answer cannot be read: {0}")]
    Unreadable(String),
}

impl Error {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    /// The token's callback never landed.
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const THREAD_EXISTS: u32 = 160_004;
    const MISSING_ACCESS: u32 = 50001;
    const MISSING_PERMISSIONS: u32 = 50013;

    pub(super) fn of_response(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Body {
            code: u32,
            message: String,
            errors: Value,
            retry_after: Option<f64>,
            global: Option<bool>,
        }

        let body: Option<Body> = serde_json::from_slice(body).ok();
        // A proxy in front of Discord answers in HTML, and its limit is on the whole address.
        let is_global = body.as_ref().is_none_or(|body| body.global == Some(true))
            || headers.contains_key("x-ratelimit-global");
        let Body { code, mut message, errors, retry_after, .. } = body.unwrap_or_default();
        let wait = retry_after.and_then(wait_of).or(header_wait(headers, "retry-after"));
        if let Some(wait) = wait.filter(|_| status == StatusCode::TOO_MANY_REQUESTS) {
            return Self::RateLimited { wait, is_global };
        }
        name_fields(&errors, "", &mut message);
        Self::Refused { status, code, message }
    }

    /// For a host whose bot cannot start.
    pub fn with_advice(self) -> anyhow::Error {
        match self {
            Self::Refused { status: StatusCode::UNAUTHORIZED, .. } => anyhow!(
                "Discord does not accept DISCORD_TOKEN. Press Reset Token on the Bot page at https://discord.com/developers/applications, and use the new one"
            ),
            Self::Unsent(_) | Self::Unanswered(_) => anyhow!(
                "cannot reach Discord. Check the network, and DISCORD_API_URL if it is set: {self}"
            ),
            other => other.into(),
        }
    }

    /// Whether the same request would only be refused again. A 429 that names no wait is a fault
    /// like a server's, and so is tried only a few times.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused { status, .. }
            if !status.is_server_error() && *status != StatusCode::TOO_MANY_REQUESTS)
    }

    /// A 500 can come after the message was made. A 503 says that the request was not taken.
    pub fn may_have_landed(&self) -> bool {
        match self {
            Self::RateLimited { .. } | Self::Unsent(_) => false,
            Self::Refused { status, .. } => {
                status.is_server_error() && *status != StatusCode::SERVICE_UNAVAILABLE
            }
            Self::Unanswered(_) | Self::Unreadable(_) => true,
        }
    }

    /// Discord's own code for a refusal.
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }

    /// What a refusal says of the channel. `None` if the error could pass, as a reset token's does.
    pub fn obstacle(&self) -> Option<Obstacle> {
        Some(match self {
            _ if !self.is_final() => return None,
            Self::Refused { status: StatusCode::UNAUTHORIZED, .. } => return None,
            Self::Refused { code: Self::UNKNOWN_CHANNEL, .. } => Obstacle::ChannelGone,
            Self::Refused { code: Self::MISSING_ACCESS, .. } => Obstacle::CannotView,
            Self::Refused { code: Self::MISSING_PERMISSIONS, .. } => Obstacle::CannotSend,
            _ => Obstacle::Refused,
        })
    }

    /// How long a rate limit lasts.
    pub fn wait(&self) -> Option<Duration> {
        match self {
            Self::RateLimited { wait, .. } => Some(*wait),
            _ => None,
        }
    }
}

impl From<NoResponse> for Error {
    fn from(error: NoResponse) -> Self {
        match error {
            NoResponse::Unsent(cause) => Self::Unsent(cause),
            NoResponse::Unanswered(cause) => Self::Unanswered(cause),
        }
    }
}

pub(super) fn header_wait(headers: &HeaderMap, name: &str) -> Option<Duration> {
    wait_of(headers.get(name)?.to_str().ok()?.parse().ok()?)
}

/// Discord's longest waits are a day, so a longer one is cut to that.
fn wait_of(seconds: f64) -> Option<Duration> {
    (seconds > 0.0).then(|| Duration::from_secs_f64(seconds.min(86_400.0)))
}

/// Adds each field that an invalid body's nested `errors` object names, with the complaint.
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
