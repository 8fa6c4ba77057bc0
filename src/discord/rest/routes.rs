//! Each request that the bot makes.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde_json::json;
use serenity::all::{ApplicationId, CreateCommand, CreateInteractionResponse, InteractionId};

use crate::discord::message::Message;
use crate::discord::rest::Request;
use crate::game::{ChannelId, MessageId};

/// How long an interaction may wait for its first answer.
pub const CALLBACK_WINDOW: Duration = Duration::from_secs(3);
/// How long an interaction's token lasts. No other request is worth a longer wait.
pub const TOKEN_LIFE: Duration = Duration::from_mins(15);

fn as_bot(method: Method, path: String) -> Request {
    Request { method, path, body: None, file: None, as_bot: true, patience: TOKEN_LIFE }
}

pub fn bot_user() -> Request {
    as_bot(Method::GET, "/users/@me".to_owned())
}

pub fn application() -> Request {
    as_bot(Method::GET, "/applications/@me".to_owned())
}

pub fn gateway() -> Request {
    as_bot(Method::GET, "/gateway/bot".to_owned())
}

pub fn commands(application: ApplicationId) -> Request {
    as_bot(Method::GET, format!("/applications/{application}/commands"))
}

pub fn set_commands(application: ApplicationId, wanted: &[CreateCommand]) -> Request {
    Request { method: Method::PUT, body: Some(json!(wanted)), ..commands(application) }
}

pub fn emoji(application: ApplicationId) -> Request {
    as_bot(Method::GET, format!("/applications/{application}/emojis"))
}

pub fn add_emoji(application: ApplicationId, name: &str, png: &[u8]) -> Request {
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    Request {
        method: Method::POST,
        body: Some(json!({"name": name, "image": image})),
        ..emoji(application)
    }
}

/// An interaction's token, which reaches its own messages for [`TOKEN_LIFE`].
#[derive(Clone)]
pub struct Webhook {
    pub application: ApplicationId,
    pub token: String,
}

impl Webhook {
    /// With `with_response`, Discord answers with the message that the callback made.
    pub fn callback(
        &self,
        interaction: InteractionId,
        response: &CreateInteractionResponse,
    ) -> Request {
        let is_new = matches!(response, CreateInteractionResponse::Message(_));
        let query = if is_new { "?with_response=true" } else { "" };
        let path = format!("/interactions/{interaction}/{}/callback{query}", self.token);
        let body = Some(json!(response));
        Request {
            method: Method::POST,
            path,
            body,
            file: None,
            as_bot: false,
            patience: CALLBACK_WINDOW,
        }
    }

    pub fn follow_up(&self, message: &Message, is_private: bool) -> Request {
        Request {
            body: Some(json!(message.follow_up(is_private))),
            file: message.file(),
            ..self.request(Method::POST, "")
        }
    }

    /// Reads or deletes the message that the callback made or answered.
    pub fn original(&self, method: Method) -> Request {
        self.request(method, "/messages/@original")
    }

    fn request(&self, method: Method, rest: &str) -> Request {
        let path = format!("/webhooks/{}/{}{rest}", self.application, self.token);
        Request { as_bot: false, ..as_bot(method, path) }
    }
}

/// A way to edit one message.
#[derive(Clone)]
pub enum Handle {
    Original(Webhook),
    FollowUp(Webhook, MessageId),
    /// Outlasts any token, but needs the channel to be reachable.
    InChannel(ChannelId, MessageId),
}

impl Handle {
    pub fn edit(&self, message: &Message) -> Request {
        let request = match self {
            Self::Original(webhook) => webhook.original(Method::PATCH),
            Self::FollowUp(webhook, id) => {
                webhook.request(Method::PATCH, &format!("/messages/{}", id.0))
            }
            Self::InChannel(channel, id) => {
                as_bot(Method::PATCH, format!("/channels/{}/messages/{}", channel.0, id.0))
            }
        };
        Request { body: Some(json!(message.edit())), file: message.file(), ..request }
    }
}
