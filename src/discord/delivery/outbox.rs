//! Turns screens into requests, and finds a way for them to a message.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, GenericId, MessageFlags};
use tracing::{debug, warn};

use crate::chat::{Access, InteractionToken, MessageId, MessageRef, MessageToken};
use crate::discord::render::{Markdown, Message};
use crate::discord::rest::routes::{Route, Webhook};
use crate::discord::rest::{Error, Request, Rest};
use crate::pending::SlowRequest;
use crate::view::Screen;

/// Discord remembers a nonce for "a few minutes".
pub const NONCE_LIFE: Duration = Duration::from_mins(2);
const INVALID_BODY: u32 = 50035;

pub struct Outbox {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    pub markdown: Markdown,
}

/// A message as Discord describes it once it is made.
#[derive(Deserialize)]
pub struct Receipt {
    id: GenericId,
    flags: Option<MessageFlags>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    Yes,
    MessageIsGone,
    ChannelIsGone,
    /// Every way was refused, or there was none.
    NoWay,
}

impl Outbox {
    pub fn message(&self, screen: &Screen) -> Message {
        Message::new(screen, &self.markdown)
    }

    pub fn webhook<'a>(&self, token: &'a InteractionToken) -> Webhook<'a> {
        Webhook { application: self.application, token }
    }

    pub fn way_by<'a>(&self, token: &'a MessageToken) -> Route<'a> {
        let webhook = self.webhook(&token.token);
        if token.is_original {
            Route::Original(webhook)
        } else {
            Route::FollowUp(webhook, token.message)
        }
    }

    /// Puts `screen` on the message that waits for it. An error is worth another try.
    pub async fn fill_in(&self, request: &SlowRequest, screen: Screen) -> Result<(), Error> {
        let screen = Screen { language: request.language, ..screen };
        let edit = Route::Original(self.webhook(&request.token)).edit(self.message(&screen));
        match self.rest.send_once(&edit).await {
            Err(fault) if !fault.is_final() => return Err(fault),
            Err(refusal) => log_refusal(&refusal),
            Ok(_) => {}
        }
        Ok(())
    }

    /// Tries each way to `post` once: an acknowledged token, the channel, and then a token whose
    /// callback may not have landed. An error is worth another try.
    pub async fn reach(
        &self,
        post: MessageRef,
        tokens: &[MessageToken],
        request: impl Fn(Route<'_>) -> Request,
    ) -> Result<Reached, Error> {
        let by_token = |is_acknowledged| {
            let own = tokens
                .iter()
                .find(|token| (token.message, token.is_acknowledged) == (post.id, is_acknowledged));
            own.map(|token| self.way_by(token))
        };
        let in_channel = (post.place.access >= Access::Edit)
            .then_some(Route::Channel(post.place.channel, post.id));
        let mut limited = None;
        for way in [by_token(true), in_channel, by_token(false)].into_iter().flatten() {
            let Err(error) = self.rest.send_once(&request(way)).await else {
                return Ok(Reached::Yes);
            };
            match error.code() {
                Some(Error::UNKNOWN_MESSAGE) => return Ok(Reached::MessageIsGone),
                Some(Error::UNKNOWN_CHANNEL) => return Ok(Reached::ChannelIsGone),
                _ if error.is_final() => log_refusal(&error),
                _ if matches!(error, Error::RateLimited { .. }) => limited = Some(error),
                _ => return Err(error),
            }
        }
        limited.map_or(Ok(Reached::NoWay), Err)
    }
}

impl Receipt {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}

/// A closed way is ordinary. A body that Discord finds invalid is the bot's own fault.
pub fn log_refusal(refusal: &Error) {
    if refusal.code() == Some(INVALID_BODY) {
        warn!("{refusal}");
    } else {
        debug!("a way is closed: {refusal}");
    }
}
