//! The path of every interaction. It is admitted, timed, deferred if slow, and always answered.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span, error, info, info_span, warn};

use super::router::{self, Router};
use super::throttle::Throttle;
use crate::app::{self, peers};
use crate::discord::delivery::{self, Answer, Responder, Response, Worker};
use crate::discord::inbound::{Input, Interaction};
use crate::discord::metrics::{Metrics, Outcome};
use crate::discord::render::custom_id;
use crate::view::Intent;
use crate::view::notice::{self, Notice};

/// Answers and owed work under way at once. Past this, a quick refusal beats a long wait.
const MAX_TASKS: usize = 4000;

pub struct Dispatcher {
    pub router: Router,
    pub worker: Arc<Worker>,
    pub throttle: Throttle,
    pub metrics: Metrics,
    /// Everything that a player is waiting for.
    pub tasks: TaskTracker,
}

impl Dispatcher {
    pub async fn handle(self: Arc<Self>, interaction: Interaction) {
        let timed = async {
            let outcome = self.answer(&interaction).await;
            let latency = interaction.received.elapsed();
            self.metrics.count(outcome, latency);
            info!(latency_ms = latency.as_micros() as f64 / 1000.0, "{}", <&str>::from(outcome));
        };
        timed.instrument(span(&interaction)).await;
    }

    async fn answer(&self, interaction: &Interaction) -> Outcome {
        let Router { store, outbox, sends, .. } = &self.router;
        let mut responder = Responder::new(outbox, interaction);
        let mut sender = None;
        let (outcome, mut answer) = match &interaction.content {
            None => (Outcome::Failed, told(Notice::Apology)),
            Some((origin, _)) if !self.throttle.admits(origin.member.id, interaction.now) => {
                (Outcome::Refused, told(Notice::TooFast))
            }
            Some(_) if self.tasks.len() > MAX_TASKS => (Outcome::Refused, told(Notice::Overloaded)),
            Some((origin, input)) => {
                if let Input::Control(Intent::Tap(tap), _) = input {
                    sender = Some(sends.sender(tap.game));
                }
                let handler = Box::pin(async {
                    if let Some(until) = interaction.repeatable_until
                        && !peers::is_first_delivery(store, interaction.id.get(), until).await?
                    {
                        return Ok((Outcome::Refused, Response::Nothing.into()));
                    }
                    self.router.route(interaction, origin, input).await
                });
                responder.await_or_defer(router::deferral(input), settle(handler)).await
            }
        };
        // An apology cannot count on the database for the user's own setting.
        if let Some((_, screen)) = answer.screen_without_language() {
            screen.language = Some(interaction.locale);
        }
        let delivered =
            delivery::deliver(store, outbox, &mut responder, sender, &mut answer, interaction.now)
                .await;
        self.worker.begin(answer.owed);
        delivered.inspect_err(|fault| warn!("{fault}")).map_or(Outcome::Undelivered, |()| outcome)
    }
}

/// However a handler ends, the player is told something.
async fn settle(
    handler: impl Future<Output = app::Result<(Outcome, Answer)>>,
) -> (Outcome, Answer) {
    match AssertUnwindSafe(handler).catch_unwind().await {
        Ok(Ok(answered)) => return answered,
        Ok(Err(fault)) => error!("{fault}"),
        Err(_) => error!("the handler panicked"),
    }
    (Outcome::Failed, told(Notice::Apology))
}

fn told(notice: Notice) -> Answer {
    Answer::private(notice::screen(notice))
}

fn span(interaction: &Interaction) -> Span {
    match &interaction.content {
        Some((_, Input::Command(command))) => info_span!("command", name = <&str>::from(command)),
        // Its id names a user, which no log does.
        Some((_, Input::Control(Intent::RemoveFromSeason { .. }, _))) => {
            info_span!("tap", id = "remove")
        }
        Some((_, Input::Control(intent, _))) => info_span!("tap", id = custom_id::encode(intent)),
        _ => info_span!("unknown"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::delivery::Audience;

    #[tokio::test]
    async fn a_handler_that_panics_ends_in_a_private_apology() {
        let (outcome, answer) = settle(async { panic!("on purpose") }).await;
        assert_eq!(outcome, Outcome::Failed);
        let apology = notice::screen(Notice::Apology);
        assert!(
            matches!(answer.response, Response::Say(Audience::Caller, said) if said == apology)
        );
    }
}
