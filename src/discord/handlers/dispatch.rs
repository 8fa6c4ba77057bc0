//! The path of every interaction. It is admitted, timed, deferred if slow, and always answered.

use std::num::NonZero;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::runtime::Handle;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span, error, info, info_span, warn};

use super::answer::Answer;
use super::router::{self, Router};
use super::server;
use super::throttle::Throttle;
use crate::app::{self, peers};
use crate::discord::account::Account;
use crate::discord::inbound::{Content, Input, Interaction, OnInteraction, Origin};
use crate::discord::messages::{Lane, Reconciler, Responder};
use crate::discord::metrics::{Metrics, Outcome};
use crate::discord::render::custom_id;
use crate::view::Intent;
use crate::view::notice::{self, Notice};

/// Interactions under way at once. Past this, a quick refusal beats a long wait.
const MOST_IN_HAND: usize = 4000;

pub struct Dispatcher {
    reconciler: Arc<Reconciler>,
    router: Router,
    throttle: Throttle,
    metrics: Metrics,
    tasks: TaskTracker,
    abandoned: CancellationToken,
}

impl Dispatcher {
    pub fn new(
        account: &Account,
        reconciler: Arc<Reconciler>,
        taps_per_second: Option<NonZero<u32>>,
        metrics: Metrics,
    ) -> Arc<Self> {
        Arc::new(Self {
            router: Router::new(account, Arc::clone(&reconciler)),
            reconciler,
            throttle: Throttle::new(taps_per_second),
            metrics,
            tasks: TaskTracker::new(),
            abandoned: CancellationToken::new(),
        })
    }

    /// Interactions are handled outside the gateway's runtime, and so outlive their connection.
    pub fn on_interaction(self: &Arc<Self>) -> OnInteraction {
        let dispatcher = Arc::clone(self);
        let runtime = Handle::current();
        Arc::new(move |interaction| {
            let span = span(&interaction);
            let task = Arc::clone(&dispatcher).handle(interaction).instrument(span);
            dispatcher.tasks.spawn_on(task, &runtime)
        })
    }

    /// Once the result is dropped, no interaction is taken any further.
    pub fn abandon_on_drop(&self) -> DropGuard {
        self.abandoned.clone().drop_guard()
    }

    /// Returns once every interaction that has come is answered.
    pub async fn drain(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn handle(self: Arc<Self>, interaction: Interaction) {
        let answering = self.abandoned.run_until_cancelled(self.answer(&interaction));
        let Some(outcome) = answering.await else { return };
        let latency = interaction.received.elapsed();
        self.metrics.count(outcome, latency);
        info!(latency_ms = latency.as_micros() as f64 / 1000.0, "{}", <&str>::from(outcome));
    }

    async fn answer(&self, interaction: &Interaction) -> Outcome {
        let mut responder = Responder::new(&self.reconciler.outbox, interaction);
        let mut lane = None;
        let (outcome, mut answer) = match &interaction.content {
            Content::Unreadable => (Outcome::Failed, told(Notice::Apology)),
            // Each keystroke asks again. It takes no database, and no other answer is allowed.
            Content::Typing(command) => (Outcome::Answered, server::suggest(command.as_ref())),
            Content::Input(origin, _)
                if !self.throttle.admits(origin.member.id, interaction.now) =>
            {
                (Outcome::Refused, told(Notice::TooFast))
            }
            Content::Input(..) if self.tasks.len() > MOST_IN_HAND => {
                (Outcome::Refused, told(Notice::Overloaded))
            }
            Content::Input(origin, input) => {
                self.reconciler.outbox.note_rights(origin.place.channel, origin.rights);
                lane = self.lane_for(input).await;
                let handler = Box::pin(self.run_handler(interaction, origin, input));
                responder.await_or_defer(router::deferral(input), settle(handler)).await
            }
        };
        // An apology cannot count on the database for the user's own setting.
        if let Some((_, screen)) = answer.screen_without_language() {
            screen.language = Some(interaction.locale);
        }
        match Box::pin(answer.send(&self.reconciler, lane, &mut responder)).await {
            Ok(()) => outcome,
            Err(fault) => {
                warn!("{fault}");
                Outcome::Undelivered
            }
        }
    }

    async fn lane_for(&self, input: &Input) -> Option<Lane> {
        match input {
            Input::Control(Intent::Tap(tap), _) => self.reconciler.lane_for_tap(tap.game).await,
            _ => None,
        }
    }

    async fn run_handler(
        &self,
        interaction: &Interaction,
        origin: &Origin,
        input: &Input,
    ) -> app::Result<(Outcome, Answer)> {
        let context = &self.reconciler.context;
        // This comes before any read, since a later tap's reads may be quicker.
        let _first_in_line = match input {
            Input::Control(Intent::Tournament(id, _), _) => {
                Some(context.tournament_queues.wait(*id).await)
            }
            _ => None,
        };
        if let Some(until) = interaction.repeatable_until
            && !peers::is_first_delivery(context, interaction.id.get(), until).await?
        {
            return Ok((Outcome::Refused, Answer::Nothing));
        }
        self.router.route(interaction, origin, input).await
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
        Content::Input(_, Input::Command(command)) => {
            info_span!("command", name = <&str>::from(command))
        }
        Content::Input(_, Input::Control(intent, _)) if intent.names_a_user() => {
            info_span!("tap", id = "remove")
        }
        Content::Input(_, Input::Control(intent, _)) => {
            info_span!("tap", id = custom_id::encode(intent))
        }
        Content::Typing(_) => info_span!("typing"),
        _ => info_span!("unknown"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::messages::Audience;

    #[tokio::test]
    async fn a_handler_that_panics_ends_in_a_private_apology() {
        let (outcome, answer) = settle(async { panic!("on purpose") }).await;
        assert_eq!(outcome, Outcome::Failed);
        let apology = notice::screen(Notice::Apology);
        assert!(matches!(answer, Answer::Say(Audience::Caller, said) if said == apology));
    }
}
