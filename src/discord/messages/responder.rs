//! Answers one interaction. Discord takes one callback, so what follows is an edit or a follow-up.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse as Callback,
    CreateInteractionResponseMessage,
};
use tokio::time::{Instant, sleep_until, timeout_at};
use tracing::warn;

use super::outbox::{Outbox, Receipt};
use crate::chat::{Audience, Deferral, InteractionToken};
use crate::discord::inbound::Interaction;
use crate::discord::render::Message;
use crate::discord::rest::routes::{Route, Webhook};
use crate::discord::rest::{ApiRequest, Body, Error, Result};
use crate::view::{Screen, notice};

/// How long Discord waits for the callback.
const CALLBACK_WINDOW: Duration = Duration::from_secs(3);
/// Leaves half of that for the trip each way, and a second try.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const MOST_SUGGESTIONS: usize = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A "thinking" message stands where the answer will be.
    Thinking(Audience),
    Answered,
    /// Another process has answered, and what the token reaches is its message.
    Forestalled,
}

pub struct Responder<'a> {
    outbox: &'a Outbox,
    interaction: &'a Interaction,
    stage: Stage,
    is_acknowledged: bool,
}

#[derive(Deserialize)]
struct CallbackReceipt {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Receipt,
}

impl<'a> Responder<'a> {
    pub fn new(outbox: &'a Outbox, interaction: &'a Interaction) -> Self {
        Self { outbox, interaction, stage: Stage::Unanswered, is_acknowledged: false }
    }

    /// Awaits `work`, and defers if it is slow. It is never cancelled, since it may be committing.
    pub async fn await_or_defer<T>(
        &mut self,
        deferral: Deferral,
        work: impl Future<Output = T>,
    ) -> T {
        let mut work = std::pin::pin!(work);
        match timeout_at(self.interaction.received + DEFER_AFTER, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, self.defer(deferral)).0,
        }
    }

    /// Buys time, unless the interaction has been answered.
    pub async fn defer(&mut self, deferral: Deferral) {
        if self.has_called_back() {
            return;
        }
        // One that fails may yet have landed, and there is no time left for another.
        let callback = match deferral {
            Deferral::Silent => {
                self.stage = Stage::Answered;
                Callback::Acknowledge
            }
            Deferral::NewMessage(audience) => {
                self.stage = Stage::Thinking(audience);
                let flags = CreateInteractionResponseMessage::new();
                Callback::Defer(flags.ephemeral(audience == Audience::Caller))
            }
        };
        let sent = self.outbox.rest.send(&self.callback(&callback)).await;
        if let Err(fault) = self.called_back(sent).await {
            warn!("the deferral was not delivered: {fault}");
        }
    }

    /// Offers the first few `values` for the option that is being typed.
    pub async fn suggest(&mut self, values: &[String]) -> Result<()> {
        self.stage = Stage::Answered;
        let choices = values
            .iter()
            .take(MOST_SUGGESTIONS)
            .map(|value| AutocompleteChoice::new(value, value.as_str()));
        let suggestions = CreateAutocompleteResponse::new().set_choices(choices.collect());
        let sent =
            self.outbox.rest.send(&self.callback(&Callback::Autocomplete(suggestions))).await;
        self.called_back(sent).await?;
        Ok(())
    }

    /// Replaces the message that was tapped.
    pub async fn update(&mut self, screen: &Screen) -> Result<()> {
        match self.stage {
            Stage::Unanswered => {
                self.stage = Stage::Answered;
                let callback = |message: Message| Callback::UpdateMessage(message.callback());
                self.call_back(screen, callback).await?;
            }
            Stage::Thinking(_) | Stage::Answered => {
                self.edit_original(screen).await?;
            }
            Stage::Forestalled => return Err(Error::Forestalled),
        }
        Ok(())
    }

    /// Sends a new message. If the callback made it, returns it as far as Discord says which it is.
    pub async fn say(&mut self, audience: Audience, screen: &Screen) -> Result<Option<Receipt>> {
        let is_private = audience == Audience::Caller;
        let stage = self.stage;
        if stage != Stage::Forestalled {
            self.stage = Stage::Answered;
        }
        match stage {
            Stage::Unanswered => {
                let callback =
                    |message: Message| Callback::Message(message.callback().ephemeral(is_private));
                let body = self.call_back(screen, callback).await?;
                let receipt = body.and_then(|body| body.parse::<CallbackReceipt>().ok());
                return Ok(receipt.map(|receipt| receipt.resource.message));
            }
            Stage::Thinking(promised) if promised == audience => self.edit_original(screen).await?,
            Stage::Thinking(_) => {
                // Until the "thinking" message has been filled in, a follow-up would only do that.
                self.edit_original(&notice::placeholder()).await?;
                self.follow_up(screen, audience).await?;
                self.outbox
                    .rest
                    .send(&Route::Original(self.webhook()).delete().persistent())
                    .await?
            }
            Stage::Answered => self.follow_up(screen, audience).await?,
            Stage::Forestalled => return Err(Error::Forestalled),
        };
        Ok(None)
    }

    pub fn has_called_back(&self) -> bool {
        self.stage != Stage::Unanswered
    }

    pub fn is_forestalled(&self) -> bool {
        self.stage == Stage::Forestalled
    }

    /// Whether a callback is known to have landed, so that the token works.
    pub fn is_acknowledged(&self) -> bool {
        self.is_acknowledged
    }

    pub fn token(&self) -> &'a InteractionToken {
        &self.interaction.token
    }

    async fn edit_original(&self, screen: &Screen) -> Result<Body> {
        let original = Route::Original(self.webhook());
        self.outbox
            .send(self.interaction.channel(), screen, |message| original.edit(message).persistent())
            .await
    }

    async fn follow_up(&self, screen: &Screen, audience: Audience) -> Result<Body> {
        let is_private = audience == Audience::Caller;
        let follow_up = |message| self.webhook().follow_up(message, is_private).persistent();
        self.outbox.send(self.interaction.channel(), screen, follow_up).await
    }

    async fn call_back(
        &mut self,
        screen: &Screen,
        callback: impl Fn(Message) -> Callback,
    ) -> Result<Option<Body>> {
        let request = |message: Message| ApiRequest {
            file: message.file(),
            ..self.callback(&callback(message))
        };
        let sent = self.outbox.send(self.interaction.channel(), screen, request).await;
        self.called_back(sent).await
    }

    /// After a failure it waits until no try can land any more, so that whoever next asks Discord
    /// about this interaction gets the final answer.
    async fn called_back(&mut self, sent: Result<Body>) -> Result<Option<Body>> {
        let body = match sent {
            Ok(body) => Some(body),
            Err(Error::AlreadyDone) => None,
            Err(Error::Forestalled) => {
                self.stage = Stage::Forestalled;
                return Err(Error::Forestalled);
            }
            Err(error) => {
                sleep_until(self.deadline()).await;
                return Err(error);
            }
        };
        self.is_acknowledged = true;
        Ok(body)
    }

    fn callback(&self, callback: &Callback) -> ApiRequest {
        self.webhook().callback(self.interaction.id, callback, self.deadline())
    }

    fn deadline(&self) -> Instant {
        self.interaction.received + CALLBACK_WINDOW
    }

    fn webhook(&self) -> Webhook<'a> {
        self.outbox.webhook(self.token())
    }
}
