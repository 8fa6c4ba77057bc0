//! Takes each interaction through the same steps: throttle, handle, defer if slow, answer and log.

use std::collections::HashMap;
use std::num::NonZero;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span, error, info, info_span, warn};

use super::account::Account;
use super::features::{self, Answer, BotProfile, Request};
use super::inbound::{
    Input, Interaction, InteractionContent, InteractionOrigin, Invocation, OnInteraction,
};
use super::messages::{Reconciler, Responder, SendGuard};
use super::metrics::{InteractionOutcome, Metrics};
use crate::app::play::tap;
use crate::app::server::settings::save_locale;
use crate::app::{self, Caller, Tap, peers};
use crate::chat::{Timestamp, UserId};
use crate::game::Action;
use crate::pending::Reply;
use crate::view::notice::Notice;
use crate::view::{GameButton, Intent, TournamentButton};

/// The most interactions that are handled at once. Any more are refused at once instead of queued.
const MAX_IN_FLIGHT: usize = 4000;

pub struct Dispatcher {
    reconciler: Arc<Reconciler>,
    bot: BotProfile,
    throttle: Throttle,
    metrics: Metrics,
    tasks: TaskTracker,
    cancelled: CancellationToken,
}

impl Dispatcher {
    pub fn new(
        account: &Account,
        reconciler: Arc<Reconciler>,
        taps_per_second: Option<NonZero<u32>>,
        metrics: Metrics,
    ) -> Arc<Self> {
        Arc::new(Self {
            bot: BotProfile {
                id: UserId(account.user.id.get()),
                privacy_policy_url: account.application.privacy_policy_url.clone(),
            },
            reconciler,
            throttle: Throttle::new(taps_per_second),
            metrics,
            tasks: TaskTracker::new(),
            cancelled: CancellationToken::new(),
        })
    }

    /// The callback for interactions. They run on the main runtime, so they outlive the gateway.
    pub fn on_interaction(self: &Arc<Self>) -> OnInteraction {
        let dispatcher = Arc::clone(self);
        let runtime = Handle::current();
        Arc::new(move |interaction| {
            let span = span(&interaction);
            let task = Arc::clone(&dispatcher).handle(interaction).instrument(span);
            dispatcher.tasks.spawn_on(task, &runtime)
        })
    }

    /// Dropping the returned guard cancels every interaction in flight.
    pub fn cancel_on_drop(&self) -> DropGuard {
        self.cancelled.clone().drop_guard()
    }

    /// Waits until every interaction in flight has been answered.
    pub async fn drain(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn handle(self: Arc<Self>, interaction: Interaction) {
        let answering = self.cancelled.run_until_cancelled(self.answer(&interaction));
        let Some(outcome) = answering.await else { return };
        let latency = interaction.received.elapsed();
        self.metrics.count(outcome, latency);
        info!(latency_ms = latency.as_micros() as f64 / 1000.0, "{}", <&str>::from(outcome));
    }

    async fn answer(&self, interaction: &Interaction) -> InteractionOutcome {
        let outbox = &self.reconciler.outbox;
        let mut responder = Responder::new(outbox, interaction);
        let mut guard = None;
        let (outcome, mut answer) = match &interaction.content {
            InteractionContent::Unreadable => {
                (InteractionOutcome::Failed, Answer::notice(Notice::Apology))
            }
            // Autocomplete is not throttled, since Discord asks on each keystroke.
            InteractionContent::Autocomplete(invocation) => {
                (InteractionOutcome::Answered, autocomplete(invocation))
            }
            InteractionContent::Input(origin, _)
                if !self.throttle.admits(origin.member.id, interaction.now) =>
            {
                (InteractionOutcome::Refused, Answer::notice(Notice::TooFast))
            }
            InteractionContent::Input(..) if self.tasks.len() > MAX_IN_FLIGHT => {
                (InteractionOutcome::Refused, Answer::notice(Notice::Overloaded))
            }
            InteractionContent::Input(origin, input) => {
                outbox.set_drops_embeds(origin.place.channel, origin.rights.drops_embeds);
                guard = self.send_guard_for(input).await;
                let handler = Box::pin(self.run_handler(interaction, origin, input));
                let deferral = features::deferral(input);
                responder.await_or_defer(deferral, apologise_on_failure(handler)).await
            }
        };
        // Fall back to Discord's locale, since a failure may have hidden the user's setting.
        if let Some((_, screen)) = answer.screen_without_language() {
            screen.language = Some(interaction.locale);
        }
        match Box::pin(answer.send(&self.reconciler, guard, &mut responder)).await {
            Ok(()) => outcome,
            Err(error) => {
                warn!("{error}");
                InteractionOutcome::Undelivered
            }
        }
    }

    async fn send_guard_for(&self, input: &Input) -> Option<SendGuard> {
        self.reconciler.lock_for_tap(tap_on_board(input)?.game).await
    }

    async fn run_handler(
        &self,
        interaction: &Interaction,
        origin: &InteractionOrigin,
        input: &Input,
    ) -> app::Result<(InteractionOutcome, Answer)> {
        let Reconciler { context, outbox, .. } = &*self.reconciler;
        // Lock the tournament before any read, so that taps apply in the order they came.
        let _lock = match input {
            Input::Button(Intent::Tournament(TournamentButton::Act(id, _)), _) => {
                Some(context.lock_tournament(*id).await)
            }
            _ => None,
        };
        if let Some(until) = interaction.replayable_until
            && !peers::is_first_delivery(context, interaction.id.get(), until).await?
        {
            return Ok((InteractionOutcome::Refused, Answer::Nothing));
        }
        let caller = &Caller {
            member: origin.member.clone(),
            place: Some(origin.place),
            locale: interaction.locale,
            rights: origin.rights,
        };
        let reply = &Reply {
            interaction: interaction.id.get(),
            token: interaction.token.clone(),
            place: origin.place,
        };
        // A tap on a board updates the player's name by itself, so it skips these reads.
        if tap_on_board(input).is_none_or(|tap| tap.action == Action::Accept) {
            tap::refresh_name(context, caller).await?;
            save_locale(context, caller, origin.server_locale).await?;
        }
        let is_on_private_message = matches!(input, Input::Button(_, tapped) if tapped.is_private);
        let request =
            Request { context, caller, reply, outbox, bot: &self.bot, is_on_private_message };
        let (outcome, mut answer) = match features::route(request, input).await {
            Ok(answer) => (InteractionOutcome::Answered, answer),
            Err(app::Error::Refused(refusal)) => {
                (InteractionOutcome::Refused, Answer::notice(Notice::Refused(refusal)))
            }
            Err(error) => return Err(error),
        };
        answer.offer_menu();
        if let Some((audience, screen)) = answer.screen_without_language() {
            // The handler's change is stored, so the answer is sent even if this read fails.
            screen.language = request.language_for(audience).await.ok();
        }
        Ok((outcome, answer))
    }
}

fn tap_on_board(input: &Input) -> Option<Tap> {
    let Input::Button(Intent::Game(GameButton::Tap(tap)), _) = input else { return None };
    Some(*tap)
}

fn autocomplete(invocation: &Invocation) -> Answer {
    let command = features::find(invocation);
    let suggestions = command.and_then(|command| command.suggestions(&invocation.arguments));
    Answer::Suggest(suggestions.unwrap_or_default())
}

/// Runs a handler, and turns an error or a panic into an apology.
async fn apologise_on_failure(
    handler: impl Future<Output = app::Result<(InteractionOutcome, Answer)>>,
) -> (InteractionOutcome, Answer) {
    match AssertUnwindSafe(handler).catch_unwind().await {
        Ok(Ok(answered)) => return answered,
        Ok(Err(error)) => error!("{error}"),
        Err(_) => error!("the handler panicked"),
    }
    (InteractionOutcome::Failed, Answer::notice(Notice::Apology))
}

fn span(interaction: &Interaction) -> Span {
    match &interaction.content {
        InteractionContent::Input(_, Input::Command(invocation)) => {
            info_span!("command", name = features::find(invocation).map(|command| command.name()))
        }
        InteractionContent::Input(_, Input::Button(intent, _)) => {
            info_span!("tap", id = intent.id_for_log())
        }
        InteractionContent::Autocomplete(_) => info_span!("typing"),
        InteractionContent::Input(_, Input::UnknownButton) | InteractionContent::Unreadable => {
            info_span!("unknown")
        }
    }
}

/// Limits how often one user may tap or send a command.
struct Throttle {
    per_second: Option<NonZero<u32>>,
    counts: Mutex<SecondCounts>,
}

/// How many interactions each user has sent in the current second.
#[derive(Default)]
struct SecondCounts {
    second: Option<Timestamp>,
    by_user: HashMap<UserId, u32>,
}

impl Throttle {
    fn new(per_second: Option<NonZero<u32>>) -> Self {
        Self { per_second, counts: Mutex::default() }
    }

    fn admits(&self, user: UserId, now: Timestamp) -> bool {
        let Some(limit) = self.per_second else { return true };
        let mut counts = self.counts.lock();
        if counts.second != Some(now) {
            counts.second = Some(now);
            counts.by_user.clear();
        }
        let count = counts.by_user.entry(user).or_default();
        *count += 1;
        *count <= limit.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::Audience;
    use crate::view::notice;

    #[tokio::test]
    async fn a_handler_that_panics_ends_in_a_private_apology() {
        let (outcome, answer) = apologise_on_failure(async { panic!("on purpose") }).await;
        assert_eq!(outcome, InteractionOutcome::Failed);
        let apology = notice::screen(Notice::Apology);
        assert!(matches!(answer, Answer::Say(Audience::Caller, said) if said == apology));
    }

    #[test]
    fn each_user_has_their_own_allowance_each_second() {
        let throttle = Throttle::new(NonZero::new(2));
        let taps = [(1, 7), (1, 7), (1, 7), (2, 7), (1, 8)];
        let admitted = taps.map(|(user, second)| throttle.admits(UserId(user), Timestamp(second)));
        assert_eq!(admitted, [true, true, false, true, true]);
        assert_eq!(throttle.counts.lock().by_user.len(), 1);
    }
}
