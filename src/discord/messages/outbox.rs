//! Turns a screen into a request and sends it, in a plainer form if Discord rejects the first.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, GenericId, MessageFlags};
use tracing::warn;

use crate::chat::{Access, ChannelId, InteractionToken, MessageId, MessageToken, Place, Rights};
use crate::discord::render::{Markdown, MessageBody, MessageForm};
use crate::discord::rest::routes::{self, Route, Webhook};
use crate::discord::rest::{ApiRequest, Error, ResponseBody, RestClient, Result};
use crate::view::Screen;
use crate::view::grid::Grid;

pub struct Outbox {
    pub rest: Arc<RestClient>,
    pub application: ApplicationId,
    pub markdown: Markdown,
    channels_without_embeds: ChannelsWithoutEmbeds,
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
        Self {
            rest,
            application,
            markdown: Markdown::default(),
            channels_without_embeds: ChannelsWithoutEmbeds::default(),
        }
    }

    /// Remembers whether the bot may use embeds in `channel`, as an interaction there reported.
    pub fn record_rights(&self, channel: ChannelId, rights: Rights) {
        if rights.drops_embeds {
            self.channels_without_embeds.add(channel);
        } else {
            self.channels_without_embeds.remove(channel);
        }
    }

    /// Whether Discord dropped the embed that holds the board's caption. If so, later sends to the
    /// channel put the caption in the content.
    pub fn detect_dropped_embed(
        &self,
        channel: ChannelId,
        screen: &Screen,
        sent: &SentMessage,
    ) -> bool {
        let lines_above_words = usize::from(screen.ping_line.is_some()) + Grid::ROWS;
        let are_lost = screen.board.is_some()
            && sent.embeds.as_ref().is_some_and(Vec::is_empty)
            && sent
                .content
                .as_ref()
                .is_some_and(|content| content.lines().count() <= lines_above_words);
        if are_lost {
            self.channels_without_embeds.add(channel);
        }
        are_lost
    }

    /// Sends `screen`, and retries in plain form if Discord rejects it. With no `channel`, embeds
    /// are assumed to be allowed.
    pub async fn send(
        &self,
        channel: Option<ChannelId>,
        screen: &Screen,
        request: impl Fn(MessageBody) -> ApiRequest,
    ) -> Result<ResponseBody> {
        let form = channel
            .map_or(MessageForm::Full, |channel| self.channels_without_embeds.best_form(channel));
        match self.rest.send(&request(MessageBody::new(screen, &self.markdown, form))).await {
            Err(Error::Rejected(cause)) => warn!("sending a plainer form after {cause}"),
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

/// When the set of channels reaches this size it is cleared, and refilled by later interactions.
const MAX_CHANNELS: usize = 100_000;

#[derive(Default)]
pub struct ChannelsWithoutEmbeds(Mutex<HashSet<ChannelId>>);

impl ChannelsWithoutEmbeds {
    pub fn add(&self, channel: ChannelId) {
        let mut channels = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if channels.len() >= MAX_CHANNELS {
            channels.clear();
        }
        channels.insert(channel);
    }

    pub fn remove(&self, channel: ChannelId) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).remove(&channel);
    }

    pub fn best_form(&self, channel: ChannelId) -> MessageForm {
        let is_bare = self.0.lock().unwrap_or_else(PoisonError::into_inner).contains(&channel);
        if is_bare { MessageForm::WithoutEmbed } else { MessageForm::Full }
    }
}
