//! Answers one interaction. Discord takes one callback, so what follows is an edit or a follow-up.

use std::sync::Arc;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{
    CreateInteractionResponse as Callback, CreateInteractionResponseMessage, InteractionId,
    MessageFlags,
};
use tokio::sync::Mutex;

use crate::discord::Bot;
use crate::discord::message::Message;
use crate::discord::rest::{Error, Request};
use crate::discord::routes::{Handle, Webhook};
use crate::game::MessageId;
use crate::view::{File, Screen, notice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

/// What an interaction came from, which decides how it is deferred.
#[derive(Clone, Copy)]
pub enum Source {
    /// A command whose answer is usually for this audience.
    Command(Audience),
    Message,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A "thinking" message stands where the answer will be.
    Thinking(Audience),
    Answered,
}

/// A message that shows a game, and the way to edit it.
#[derive(Clone)]
pub struct Posted {
    pub id: MessageId,
    pub handle: Handle,
}

pub struct Responder {
    bot: Arc<Bot>,
    interaction: InteractionId,
    webhook: Webhook,
    source: Source,
    stage: Mutex<Stage>,
}

#[derive(Deserialize)]
struct Identified {
    id: serenity::all::MessageId,
    #[serde(default)]
    flags: MessageFlags,
}

#[derive(Deserialize)]
struct CallbackReceipt {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Identified,
}

impl Responder {
    pub fn new(bot: Arc<Bot>, interaction: InteractionId, token: String, source: Source) -> Self {
        let webhook = Webhook { application: bot.application, token };
        Self { bot, interaction, webhook, source, stage: Mutex::new(Stage::Unanswered) }
    }

    /// Edits the message that was tapped, once the interaction has been answered.
    pub fn original(&self) -> Handle {
        Handle::Original(self.webhook.clone())
    }

    /// Buys time, unless the interaction has been answered.
    pub async fn defer(&self) -> Result<(), Error> {
        let mut stage = self.stage.lock().await;
        if *stage != Stage::Unanswered {
            return Ok(());
        }
        let (callback, next) = match self.source {
            Source::Message => (Callback::Acknowledge, Stage::Answered),
            Source::Command(audience) => {
                let flags =
                    CreateInteractionResponseMessage::new().ephemeral(audience == Audience::Caller);
                (Callback::Defer(flags), Stage::Thinking(audience))
            }
        };
        self.call_back(&callback, None).await?;
        *stage = next;
        Ok(())
    }

    /// Replaces the message that was tapped.
    pub async fn update(&self, screen: &Screen) -> Result<(), Error> {
        let message = Message::new(screen, &self.bot.markdown);
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered {
            self.call_back(&Callback::UpdateMessage(message.callback()), message.file()).await?;
            *stage = Stage::Answered;
        } else {
            self.bot.rest.send(&self.original().edit(&message)).await?;
        }
        Ok(())
    }

    /// Sends a new message.
    pub async fn say(&self, audience: Audience, screen: &Screen) -> Result<(), Error> {
        self.create(audience, screen).await.map(drop)
    }

    /// Sends a new message, and finds out which it is and who can in fact see it.
    pub async fn post(
        &self,
        audience: Audience,
        screen: &Screen,
    ) -> Result<(Posted, Audience), Error> {
        let (made, handle) = match self.create(audience, screen).await? {
            Some(known) => known,
            None => {
                (self.bot.rest.fetch(&self.webhook.original(Method::GET)).await?, self.original())
            }
        };
        let is_private = made.flags.contains(MessageFlags::EPHEMERAL);
        let posted = Posted { id: MessageId(made.id.get()), handle };
        Ok((posted, if is_private { Audience::Caller } else { Audience::Everyone }))
    }

    /// `None` if Discord made the message and did not say which it is.
    async fn create(
        &self,
        audience: Audience,
        screen: &Screen,
    ) -> Result<Option<(Identified, Handle)>, Error> {
        let (rest, message) = (&self.bot.rest, Message::new(screen, &self.bot.markdown));
        let mut stage = self.stage.lock().await;
        let made = match *stage {
            Stage::Unanswered => {
                let callback =
                    Callback::Message(message.callback().ephemeral(audience == Audience::Caller));
                self.call_back(&callback, message.file()).await?.map(|made| (made, self.original()))
            }
            Stage::Thinking(promised) if promised == audience && !message.pings() => {
                Some((rest.fetch(&self.original().edit(&message)).await?, self.original()))
            }
            // Filling in the "thinking" message could neither notify anyone nor change who sees
            // it, and a follow-up would only fill it in. So it is used up and removed.
            Stage::Thinking(_) => {
                let filler = Message::new(&notice::placeholder(), &self.bot.markdown);
                rest.send(&self.original().edit(&filler)).await?;
                let made = self.follow_up(audience, &message).await?;
                rest.send(&self.webhook.original(Method::DELETE)).await?;
                Some(made)
            }
            Stage::Answered => Some(self.follow_up(audience, &message).await?),
        };
        *stage = Stage::Answered;
        Ok(made)
    }

    async fn follow_up(
        &self,
        audience: Audience,
        message: &Message,
    ) -> Result<(Identified, Handle), Error> {
        let request = self.webhook.follow_up(message, audience == Audience::Caller);
        let made: Identified = self.bot.rest.fetch(&request).await?;
        let handle = Handle::FollowUp(self.webhook.clone(), MessageId(made.id.get()));
        Ok((made, handle))
    }

    /// Returns the message that the callback made, if Discord names one.
    async fn call_back(
        &self,
        callback: &Callback,
        file: Option<File>,
    ) -> Result<Option<Identified>, Error> {
        let request = Request { file, ..self.webhook.callback(self.interaction, callback) };
        match self.bot.rest.send(&request).await {
            Ok(response) => {
                let receipt = response.json::<CallbackReceipt>().await.ok();
                Ok(receipt.map(|receipt| receipt.resource.message))
            }
            // A try that seemed to fail had landed.
            Err(error) if error.code() == Some(Error::ALREADY_ACKNOWLEDGED) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
