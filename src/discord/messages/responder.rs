//! Answers one interaction. Discord takes one callback, so later answers are edits or follow-ups.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse as Callback,
    CreateInteractionResponseMessage,
};
use tokio::time::{Instant, sleep_until, timeout_at};
use tracing::warn;

use super::outbox::{Outbox, SentMessage};
use crate::chat::{Audience, Deferral, InteractionToken};
use crate::discord::inbound::Interaction;
use crate::discord::render::MessageBody;
use crate::discord::rest::routes::{Route, Webhook};
use crate::discord::rest::{ApiRequest, Error, ResponseBody, Result};
use crate::view::{Screen, notice};

/// How long Discord waits for the callback.
const CALLBACK_WINDOW: Duration = Duration::from_secs(3);
/// A handler is deferred after this long, which leaves time for the request and one retry.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const MAX_SUGGESTIONS: usize = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ResponseState {
    Unanswered,
    /// A "thinking…" message is shown in place of the answer.
    Thinking(Audience),
    Answered,
    /// Another process has answered, so the token's message belongs to that process.
    AlreadyAcknowledged,
}

pub struct Responder<'a> {
    outbox: &'a Outbox,
    interaction: &'a Interaction,
    state: ResponseState,
    is_acknowledged: bool,
}

#[derive(Deserialize)]
struct CallbackResponse {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: SentMessage,
}

impl<'a> Responder<'a> {
    pub fn new(outbox: &'a Outbox, interaction: &'a Interaction) -> Self {
        Self { outbox, interaction, state: ResponseState::Unanswered, is_acknowledged: false }
    }

    /// Awaits `work`, and defers if it is slow. `work` may be committing, so is never cancelled.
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

    /// Acknowledges the interaction to gain time, unless it has been answered.
    pub async fn defer(&mut self, deferral: Deferral) {
        if self.has_called_back() {
            return;
        }
        // Set the state first, since a callback that seems to fail may still have arrived.
        let callback = match deferral {
            Deferral::Silent => {
                self.state = ResponseState::Answered;
                Callback::Acknowledge
            }
            Deferral::NewMessage(audience) => {
                self.state = ResponseState::Thinking(audience);
                let flags = CreateInteractionResponseMessage::new();
                Callback::Defer(flags.ephemeral(audience == Audience::Caller))
            }
        };
        let sent = self.outbox.rest.send(&self.callback(&callback)).await;
        if let Err(error) = self.record_callback(sent).await {
            warn!("the deferral was not delivered: {error}");
        }
    }

    /// Offers the first few `values` for the option that is being typed.
    pub async fn suggest(&mut self, values: &[String]) -> Result<()> {
        self.state = ResponseState::Answered;
        let choices = values.iter().take(MAX_SUGGESTIONS).map(AutocompleteChoice::from);
        let suggestions = CreateAutocompleteResponse::new().set_choices(choices.collect());
        let sent =
            self.outbox.rest.send(&self.callback(&Callback::Autocomplete(suggestions))).await;
        self.record_callback(sent).await?;
        Ok(())
    }

    /// Replaces the message that was tapped.
    pub async fn update(&mut self, screen: &Screen) -> Result<()> {
        match self.state {
            ResponseState::Unanswered => {
                self.state = ResponseState::Answered;
                let callback = |message: MessageBody| Callback::UpdateMessage(message.callback());
                self.call_back(screen, callback).await?;
            }
            // The token now edits the "thinking…" message, which everyone may be able to see.
            ResponseState::Thinking(_) => {
                self.say(Audience::Caller, screen).await?;
            }
            ResponseState::Answered => {
                self.edit_original(screen).await?;
            }
            ResponseState::AlreadyAcknowledged => return Err(Error::AlreadyAcknowledged),
        }
        Ok(())
    }

    /// Sends a new message, and returns it if Discord's response to the callback describes it.
    pub async fn say(
        &mut self,
        audience: Audience,
        screen: &Screen,
    ) -> Result<Option<SentMessage>> {
        let is_private = audience == Audience::Caller;
        let state = self.state;
        if state != ResponseState::AlreadyAcknowledged {
            self.state = ResponseState::Answered;
        }
        match state {
            ResponseState::Unanswered => {
                let callback = |message: MessageBody| {
                    Callback::Message(message.callback().ephemeral(is_private))
                };
                let body = self.call_back(screen, callback).await?;
                let sent = body.and_then(|body| body.parse::<CallbackResponse>().ok());
                return Ok(sent.map(|sent| sent.resource.message));
            }
            ResponseState::Thinking(promised) if promised == audience => {
                self.edit_original(screen).await?
            }
            ResponseState::Thinking(_) => {
                // Fill in the "thinking…" message first, or Discord would put the follow-up there,
                // for the wrong audience.
                self.edit_original(&notice::placeholder()).await?;
                self.follow_up(screen, audience).await?;
                let deletion = Route::Original(self.webhook()).delete().with_retries();
                self.outbox.rest.send(&deletion).await?
            }
            ResponseState::Answered => self.follow_up(screen, audience).await?,
            ResponseState::AlreadyAcknowledged => return Err(Error::AlreadyAcknowledged),
        };
        Ok(None)
    }

    pub fn has_called_back(&self) -> bool {
        self.state != ResponseState::Unanswered
    }

    pub fn was_answered_elsewhere(&self) -> bool {
        self.state == ResponseState::AlreadyAcknowledged
    }

    /// Whether Discord has confirmed a callback, which means that the token works.
    pub fn is_acknowledged(&self) -> bool {
        self.is_acknowledged
    }

    pub fn token(&self) -> &'a InteractionToken {
        &self.interaction.token
    }

    async fn edit_original(&self, screen: &Screen) -> Result<ResponseBody> {
        let edit = |message| Route::Original(self.webhook()).edit(message).with_retries();
        self.outbox.send(self.interaction.channel(), screen, edit).await
    }

    async fn follow_up(&self, screen: &Screen, audience: Audience) -> Result<ResponseBody> {
        let is_private = audience == Audience::Caller;
        let follow_up = |message| self.webhook().follow_up(message, is_private).with_retries();
        self.outbox.send(self.interaction.channel(), screen, follow_up).await
    }

    async fn call_back(
        &mut self,
        screen: &Screen,
        callback: impl Fn(MessageBody) -> Callback,
    ) -> Result<Option<ResponseBody>> {
        let request = |message: MessageBody| ApiRequest {
            file: message.file(),
            ..self.callback(&callback(message))
        };
        let sent = self.outbox.send(self.interaction.channel(), screen, request).await;
        self.record_callback(sent).await
    }

    /// Records a callback's result. After a failure, this waits until the callback's window has
    /// closed, so that a later lookup of the reply gets a final answer.
    async fn record_callback(
        &mut self,
        sent: Result<ResponseBody>,
    ) -> Result<Option<ResponseBody>> {
        let body = match sent {
            Ok(body) => Some(body),
            Err(Error::AlreadyDone) => None,
            Err(Error::AlreadyAcknowledged) => {
                self.state = ResponseState::AlreadyAcknowledged;
                return Err(Error::AlreadyAcknowledged);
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
