//! Turns a screen into a request and sends it, in a plainer form if Discord rejects the first.

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, GenericId, MessageFlags};
use tracing::warn;

use crate::chat::{Access, ChannelId, InteractionToken, MessageId, MessageToken, Place};
use crate::discord::render::{Markdown, MessageBody, MessageForm};
use crate::discord::rest::routes::{self, Route, Webhook};
use crate::discord::rest::{ApiRequest, Error, ResponseBody, RestClient, Result};
use crate::view::Screen;
use crate::view::grid::Grid;

/// When the set of channels reaches this size it is cleared, and refilled by later interactions.
const MAX_CHANNELS: usize = 100_000;

pub struct Outbox {
    pub rest: Arc<RestClient>,
    pub application: ApplicationId,
    pub markdown: Markdown,
    channels_without_embeds: Mutex<HashSet<ChannelId>>,
}

/// A message as Discord describes it.
#[derive(Deserialize)]
pub struct SentMessage {
    id: GenericId,
    flags: Option<MessageFlags>,
    content: Option<String>,
    embeds: Option<Vec<IgnoredAny>>,
    components: Option<Vec<IgnoredAny>>,
}

impl Outbox {
    pub fn new(rest: Arc<RestClient>, application: ApplicationId) -> Self {
        let markdown = Markdown::default();
        Self { rest, application, markdown, channels_without_embeds: Mutex::default() }
    }

    /// Remembers whether the bot lacks Embed Links in `channel`.
    pub fn set_drops_embeds(&self, channel: ChannelId, drops_embeds: bool) {
        let mut channels = self.channels_without_embeds.lock();
        if !drops_embeds {
            channels.remove(&channel);
            return;
        }
        if channels.len() >= MAX_CHANNELS {
            channels.clear();
        }
        channels.insert(channel);
    }

    /// Whether Discord dropped the embed that holds the board's caption. If so, later sends to the
    /// channel put the caption in the content.
    pub fn detect_dropped_embed(
        &self,
        channel: ChannelId,
        screen: &Screen,
        sent: &SentMessage,
    ) -> bool {
        let lines_above_caption = usize::from(screen.ping_line.is_some()) + Grid::ROWS;
        let lines = sent.content.as_ref().map(|content| content.lines().count());
        let was_dropped = screen.board.is_some()
            && sent.embeds.as_ref().is_some_and(Vec::is_empty)
            && lines.is_some_and(|lines| lines <= lines_above_caption);
        if was_dropped {
            self.set_drops_embeds(channel, true);
        }
        was_dropped
    }

    /// Sends `screen`, in plain form if Discord rejects it. No `channel` means embeds are allowed.
    pub async fn send(
        &self,
        channel: Option<ChannelId>,
        screen: &Screen,
        request: impl Fn(MessageBody) -> ApiRequest,
    ) -> Result<ResponseBody> {
        let drops_embeds =
            channel.is_some_and(|id| self.channels_without_embeds.lock().contains(&id));
        let form = if drops_embeds { MessageForm::WithoutEmbed } else { MessageForm::Full };
        match self.rest.send(&request(MessageBody::new(screen, &self.markdown, form))).await {
            Err(Error::Rejected(cause)) => warn!("retrying without formatting after {cause}"),
            outcome => return outcome,
        }
        self.rest.send(&request(MessageBody::new(screen, &self.markdown, MessageForm::Plain))).await
    }

    /// Like [`Outbox::send`], but first reopens `place` if it turns out to be an archived thread.
    pub async fn send_in(
        &self,
        place: Place,
        screen: &Screen,
        request: impl Fn(MessageBody) -> ApiRequest,
    ) -> Result<ResponseBody> {
        match self.send(Some(place.channel), screen, &request).await {
            Err(Error::Archived) if place.access >= Access::Edit => {}
            outcome => return outcome,
        }
        match self.rest.send(&routes::reopen_thread(place.channel)).await {
            Ok(_) => self.send(Some(place.channel), screen, &request).await,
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

impl SentMessage {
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
