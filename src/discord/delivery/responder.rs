//! Answers one interaction. Discord takes one callback, so what follows is an edit or a follow-up.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    CreateInteractionResponse as Callback, CreateInteractionResponseMessage, InteractionId,
};
use tokio::time::Instant;
use tokio::time::timeout_at;
use tracing::warn;

use super::outbox::{Outbox, Receipt};
use crate::discord::inbound::Interaction;
use crate::discord::rest::routes::{Route, Webhook};
use crate::discord::rest::{Error, Request};
use crate::view::{File, Screen, notice};

/// How long Discord waits for the callback.
const CALLBACK_WINDOW: Duration = Duration::from_secs(3);
/// Leaves half of that for the trip each way, and a second try.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

/// What to tell Discord if the answer is slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    /// A new message will follow, most likely for this audience.
    NewMessage(Audience),
    /// The tapped message will change, or a follow-up will come.
    Silent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A "thinking" message stands where the answer will be.
    Thinking(Audience),
    Answered,
}

pub struct Responder<'a> {
    outbox: &'a Outbox,
    interaction: InteractionId,
    webhook: Webhook<'a>,
    received: Instant,
    stage: Stage,
}

#[derive(Deserialize)]
struct CallbackReceipt {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Receipt,
}

impl Audience {
    pub fn of(is_private: bool) -> Self {
        if is_private { Self::Caller } else { Self::Everyone }
    }
}

impl<'a> Responder<'a> {
    pub fn new(outbox: &'a Outbox, interaction: &'a Interaction) -> Self {
        let Interaction { id, token, received, .. } = interaction;
        let webhook = outbox.webhook(token);
        Self { outbox, interaction: *id, webhook, received: *received, stage: Stage::Unanswered }
    }

    /// Awaits `work`, and defers if it is slow. It is never cancelled, since it may be committing.
    pub async fn await_or_defer<T>(
        &mut self,
        deferral: Deferral,
        work: impl Future<Output = T>,
    ) -> T {
        let mut work = std::pin::pin!(work);
        match timeout_at(self.received + DEFER_AFTER, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, self.defer(deferral)).0,
        }
    }

    pub fn has_called_back(&self) -> bool {
        self.stage != Stage::Unanswered
    }

    /// Buys time, unless the interaction has been answered.
    pub async fn defer(&mut self, deferral: Deferral) {
        if self.has_called_back() {
            return;
        }
        let (callback, next) = match deferral {
            Deferral::Silent => (Callback::Acknowledge, Stage::Answered),
            Deferral::NewMessage(audience) => {
                let flags =
                    CreateInteractionResponseMessage::new().ephemeral(audience == Audience::Caller);
                (Callback::Defer(flags), Stage::Thinking(audience))
            }
        };
        // One that failed may yet have landed, and there is no time left for another.
        self.stage = next;
        if let Err(fault) = self.call_back(&callback, None).await {
            warn!("the deferral was not delivered: {fault}");
        }
    }

    /// Replaces the message that was tapped.
    pub async fn update(&mut self, screen: &Screen) -> Result<(), Error> {
        let message = self.outbox.message(screen);
        if std::mem::replace(&mut self.stage, Stage::Answered) == Stage::Unanswered {
            let file = message.file();
            self.call_back(&Callback::UpdateMessage(message.callback()), file).await.map(drop)
        } else {
            self.outbox.rest.send(&self.original().edit(message)).await.map(drop)
        }
    }

    /// Sends a new message. `None` if Discord made it and did not say which it is.
    pub async fn say(
        &mut self,
        audience: Audience,
        screen: &Screen,
    ) -> Result<Option<Receipt>, Error> {
        let rest = &self.outbox.rest;
        let message = self.outbox.message(screen);
        let is_private = audience == Audience::Caller;
        let fits = self.can_become(audience, screen);
        match std::mem::replace(&mut self.stage, Stage::Answered) {
            Stage::Unanswered => {
                let file = message.file();
                self.call_back(&Callback::Message(message.callback().ephemeral(is_private)), file)
                    .await
            }
            Stage::Thinking(_) if fits => {
                rest.fetch(&self.original().edit(message)).await.map(Some)
            }
            Stage::Thinking(_) => {
                self.use_up_placeholder().await?;
                let receipt = rest.fetch(&self.webhook.follow_up(message, is_private)).await?;
                rest.send(&self.original().delete()).await?;
                Ok(Some(receipt))
            }
            Stage::Answered => {
                rest.fetch(&self.webhook.follow_up(message, is_private)).await.map(Some)
            }
        }
    }

    /// Filling in a "thinking" message can neither notify anyone nor change who sees it.
    pub fn can_become(&self, audience: Audience, screen: &Screen) -> bool {
        !matches!(self.stage, Stage::Thinking(promised) if promised != audience || !screen.pings.is_empty())
    }

    /// Until the "thinking" message has been filled in, a follow-up would only do that.
    pub async fn use_up_placeholder(&self) -> Result<Receipt, Error> {
        let filler = self.outbox.message(&notice::placeholder());
        self.outbox.rest.fetch(&self.original().edit(filler)).await
    }

    fn original(&self) -> Route<'a> {
        Route::Original(self.webhook)
    }

    /// Returns the message that the callback made, if Discord names one.
    async fn call_back(
        &self,
        callback: &Callback,
        file: Option<File>,
    ) -> Result<Option<Receipt>, Error> {
        let request =
            self.webhook.callback(self.interaction, callback, self.received + CALLBACK_WINDOW);
        match self.outbox.rest.send(&Request { file, ..request }).await {
            Ok(body) if matches!(callback, Callback::Message(_)) => {
                Ok(body.parse().ok().map(|receipt: CallbackReceipt| receipt.resource.message))
            }
            Ok(_) => Ok(None),
            // An earlier try that seemed to fail had landed.
            Err(error) if error.code() == Some(Error::ALREADY_ACKNOWLEDGED) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
