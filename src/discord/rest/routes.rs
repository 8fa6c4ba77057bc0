//! A request to Discord's API, and each one that the bot makes.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CreateInteractionResponse, InteractionId};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::chat::{ChannelId, InteractionToken, MessageId, MessageRef};
use crate::discord::render::MessageBody;
use crate::view::Attachment;

pub(super) const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(15);
/// Enough bytes for the most common body, which is a board.
const BOARD_BYTES: usize = 3000;

/// A request to Discord. It is not `Debug`, because its path may hold an interaction's token.
pub struct ApiRequest {
    pub method: Method,
    pub path: String,
    /// The JSON body.
    pub body: Option<Vec<u8>>,
    pub file: Option<Attachment>,
    /// Whether the request carries the bot's token, and so counts towards the global rate limit.
    pub as_bot: bool,
    /// Requests with the same name here share a rate limit.
    pub bucket: Option<String>,
    /// Whether the request is safe to repeat when an earlier attempt may have succeeded.
    pub is_idempotent: bool,
    /// Whether the client retries transient failures. Queued work uses its queue's backoff instead.
    pub has_retries: bool,
    /// When this is cancelled, the request stops waiting for a rate limit, and fails.
    pub preempted: Option<CancellationToken>,
    /// The deadline for all waits and attempts together.
    pub deadline: Instant,
}

impl ApiRequest {
    pub(super) fn new(method: Method, path: String) -> Self {
        Self {
            bucket: Some(format!("{method} {path}")),
            is_idempotent: method != Method::POST,
            method,
            path,
            body: None,
            file: None,
            as_bot: true,
            has_retries: false,
            preempted: None,
            deadline: Instant::now() + TOTAL_TIMEOUT,
        }
    }

    pub fn with_retries(self) -> Self {
        Self { has_retries: true, ..self }
    }

    pub fn preemptible(self, signal: &CancellationToken) -> Self {
        Self { preempted: Some(signal.clone()), ..self }
    }

    pub(super) fn json(self, body: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(BOARD_BYTES);
        serde_json::to_writer(&mut json, body).expect("a body has only strings for keys");
        Self { body: Some(json), ..self }
    }
}

pub fn bot_user() -> ApiRequest {
    ApiRequest::new(Method::GET, "/users/@me".to_owned())
}

pub fn application() -> ApiRequest {
    ApiRequest::new(Method::GET, "/applications/@me".to_owned())
}

pub fn gateway() -> ApiRequest {
    ApiRequest::new(Method::GET, "/gateway/bot".to_owned())
}

pub fn commands(application: ApplicationId) -> ApiRequest {
    let path = format!("/applications/{application}/commands?with_localizations=true");
    ApiRequest::new(Method::GET, path)
}

pub fn set_commands(application: ApplicationId, wanted: &[Value]) -> ApiRequest {
    ApiRequest::new(Method::PUT, format!("/applications/{application}/commands")).json(&wanted)
}

pub fn emoji(application: ApplicationId) -> ApiRequest {
    ApiRequest::new(Method::GET, format!("/applications/{application}/emojis"))
}

pub fn add_emoji(application: ApplicationId, name: &str, png: &[u8]) -> ApiRequest {
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    ApiRequest::new(Method::POST, emoji(application).path)
        .json(&json!({"name": name, "image": image}))
}

pub fn channel(channel: ChannelId) -> ApiRequest {
    ApiRequest::new(Method::GET, format!("/channels/{}", channel.0))
}

pub fn reopen_thread(thread: ChannelId) -> ApiRequest {
    ApiRequest::new(Method::PATCH, format!("/channels/{}", thread.0))
        .json(&json!({"archived": false}))
}

/// Posts in a channel. A repeat with the same `nonce` returns the first message, and posts nothing.
pub fn post(channel: ChannelId, message: MessageBody, nonce: &str) -> ApiRequest {
    let request = ApiRequest::new(Method::POST, format!("/channels/{}/messages", channel.0));
    let file = message.file();
    ApiRequest { file, is_idempotent: true, ..request.json(&message.post(nonce.to_owned())) }
}

/// Starts a thread under a message. A repeat is safe, since Discord refuses it with its own code.
pub fn start_thread(under: MessageRef, name: &str) -> ApiRequest {
    const LISTED_FOR_MINUTES: u32 = 7 * 24 * 60;
    let path = format!("/channels/{}/messages/{}/threads", under.place.channel.0, under.id.0);
    let body = json!({"name": name, "auto_archive_duration": LISTED_FOR_MINUTES});
    ApiRequest { is_idempotent: true, ..ApiRequest::new(Method::POST, path).json(&body) }
}

/// The routes that use an interaction's token: its reply and its follow-ups.
#[derive(Clone, Copy)]
pub struct Webhook<'a> {
    pub application: ApplicationId,
    pub token: &'a InteractionToken,
}

impl Webhook<'_> {
    /// The interaction's callback. `with_response` makes Discord return any new message.
    pub fn callback(
        self,
        interaction: InteractionId,
        response: &CreateInteractionResponse,
        deadline: Instant,
    ) -> ApiRequest {
        let is_new = matches!(response, CreateInteractionResponse::Message(_));
        let query = if is_new { "?with_response=true" } else { "" };
        let path = format!("/interactions/{interaction}/{}/callback{query}", self.token.secret);
        // A repeat is safe, because Discord refuses it with a distinct code.
        let request = ApiRequest::new(Method::POST, path).json(response).with_retries();
        ApiRequest { as_bot: false, bucket: None, is_idempotent: true, deadline, ..request }
    }

    pub fn follow_up(self, message: MessageBody, is_private: bool) -> ApiRequest {
        let file = message.file();
        ApiRequest { file, ..self.request(Method::POST, "").json(&message.follow_up(is_private)) }
    }

    fn request(self, method: Method, rest: &str) -> ApiRequest {
        let path = format!("/webhooks/{}/{}{rest}", self.application, self.token.secret);
        ApiRequest {
            as_bot: false,
            bucket: Some(self.token.secret.clone()),
            ..ApiRequest::new(method, path)
        }
    }
}

/// A way to address one message.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    /// By token, to the interaction's reply or the message that was tapped.
    Original(Webhook<'a>),
    FollowUp(Webhook<'a>, MessageId),
    /// By channel and message id. This route never expires, but needs access to the channel.
    Channel(ChannelId, MessageId),
}

impl Route<'_> {
    pub fn edit(self, message: MessageBody) -> ApiRequest {
        ApiRequest { file: message.file(), ..self.request(Method::PATCH).json(&message.edit()) }
    }

    pub fn get(self) -> ApiRequest {
        self.request(Method::GET)
    }

    pub fn delete(self) -> ApiRequest {
        self.request(Method::DELETE)
    }

    fn request(self, method: Method) -> ApiRequest {
        match self {
            Self::Original(webhook) => webhook.request(method, "/messages/@original"),
            Self::FollowUp(webhook, id) => webhook.request(method, &format!("/messages/{}", id.0)),
            Self::Channel(channel, id) => ApiRequest {
                bucket: Some(format!("{method} {}", channel.0)),
                ..ApiRequest::new(method, format!("/channels/{}/messages/{}", channel.0, id.0))
            },
        }
    }
}
