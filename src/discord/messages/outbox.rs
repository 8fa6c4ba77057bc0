//! Turns a screen into a request and sends it, in a plainer form if Discord rejects the first.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, GenericId, MessageFlags};
use tracing::warn;

use crate::chat::{Access, InteractionToken, MessageId, MessageToken, Place};
use crate::discord::render::{Form, Markdown, Message};
use crate::discord::rest::routes::{self, Route, Webhook};
use crate::discord::rest::{Body, Error, Request, Rest, Result};
use crate::view::Screen;

pub struct Outbox {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    pub markdown: Markdown,
}

/// A message as Discord describes it.
#[derive(Deserialize)]
pub struct Receipt {
    id: GenericId,
    flags: Option<MessageFlags>,
    components: Option<Vec<IgnoredAny>>,
}

impl Outbox {
    pub async fn send(
        &self,
        screen: &Screen,
        request: impl Fn(Message) -> Request,
    ) -> Result<Body> {
        let full = request(Message::new(screen, &self.markdown, Form::Full));
        match self.rest.send(&full).await {
            Err(Error::Rejected(cause)) => warn!("sending a plainer form after {cause}"),
            outcome => return outcome,
        }
        self.rest.send(&request(Message::new(screen, &self.markdown, Form::Plain))).await
    }

    /// Like [`Outbox::send`], and reopens `place` if it is a thread that has gone quiet.
    pub async fn send_in(
        &self,
        place: Place,
        screen: &Screen,
        request: impl Fn(Message) -> Request,
    ) -> Result<Body> {
        match self.send(screen, &request).await {
            Err(Error::Archived) if place.access >= Access::Edit => {}
            outcome => return outcome,
        }
        match self.rest.send(&routes::reopen_thread(place.channel)).await {
            Ok(_) => self.send(screen, &request).await,
            // The thread is locked, or the bot may not write in it.
            Err(Error::Forbidden(_)) => Err(Error::Archived),
            Err(error) => Err(error),
        }
    }

    pub fn webhook<'a>(&self, token: &'a InteractionToken) -> Webhook<'a> {
        Webhook { application: self.application, token }
    }

    pub fn route_by<'a>(&self, token: &'a MessageToken, message: MessageId) -> Route<'a> {
        match token {
            MessageToken::Original(token) => Route::Original(self.webhook(token)),
            MessageToken::FollowUp(token) => Route::FollowUp(self.webhook(token), message),
        }
    }
}

impl Receipt {
    pub fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    pub fn is_private(&self) -> bool {
        self.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }

    /// A deferred reply has no buttons until it is filled in.
    pub fn is_placeholder(&self) -> bool {
        self.components.as_ref().is_none_or(Vec::is_empty)
    }
}
