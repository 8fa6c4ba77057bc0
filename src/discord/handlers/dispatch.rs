//! The way in for every interaction. It is timed, deferred if slow, and always answered.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use serenity::all::{ChannelId, GuildId, Interaction, InteractionContext, Permissions, User};
use tracing::{Instrument, error, info, info_span, warn};

use crate::app::{self, Visit};
use crate::discord::monitor::Outcome;
use crate::discord::responder::{Audience, Responder, Source};
use crate::discord::{Bot, Error, Result, commands};
use crate::game::{self, Member, Place, Refusal, UserId};
use crate::view::{Screen, notice};

/// Leaves a second of Discord's three for the trip each way.
const DEFER_AFTER: Duration = Duration::from_secs(2);

/// Answers and computer turns under way at once. Past this, a quick refusal beats a long wait.
const MAX_TASKS: usize = 4000;

/// One interaction in progress.
pub struct Exchange {
    pub bot: Arc<Bot>,
    pub visit: Visit,
    pub place: Place,
    /// Only the caller and the bot can see this channel.
    pub is_bots_dm: bool,
    pub responder: Responder,
}

/// The fields that commands and taps share, under the same names in separate serenity types.
macro_rules! exchange {
    ($bot:expr, $interaction:expr, $source:expr) => {{
        let it = $interaction;
        let nickname = it.member.as_ref().and_then(|member| member.nick.as_deref());
        let is_bots_dm = it.context == Some(InteractionContext::BotDm);
        let place = place(it.guild_id, it.channel_id, it.app_permissions, is_bots_dm);
        Exchange {
            visit: Visit {
                member: member(&it.user, nickname),
                place: Some(place),
                now: app::now(),
            },
            place,
            is_bots_dm,
            responder: Responder::new(Arc::clone(&$bot), it.id, it.token.clone(), $source),
            bot: $bot,
        }
    }};
}

pub async fn dispatch(bot: Arc<Bot>, interaction: Interaction) {
    match interaction {
        Interaction::Command(command) => {
            let name = commands::name(&command.data);
            let exchange = exchange!(bot, &command, Source::Command(commands::audience(name)));
            let span = info_span!("command", name);
            exchange.handle(exchange.run_command(&command.data)).instrument(span).await;
        }
        Interaction::Component(tap) => {
            let exchange = exchange!(bot, &tap, Source::Message);
            let span = info_span!("tap", id = tap.data.custom_id);
            let message = game::MessageId(tap.message.id.get());
            exchange.handle(exchange.press(&tap.data, message)).instrument(span).await;
        }
        other => warn!(kind = ?other.kind(), "ignored an interaction that the bot never asks for"),
    }
}

pub fn member(user: &User, nickname: Option<&str>) -> Member {
    Member { id: UserId(user.id.get()), name: nickname.unwrap_or(user.display_name()).to_owned() }
}

fn place(
    guild: Option<GuildId>,
    channel: ChannelId,
    permissions: Option<Permissions>,
    is_bots_dm: bool,
) -> Place {
    Place {
        guild: guild.map(|guild| game::GuildId(guild.get())),
        channel: game::ChannelId(channel.get()),
        reachable: is_bots_dm || permissions.is_some_and(Permissions::view_channel),
    }
}

impl Exchange {
    pub async fn whisper(&self, screen: &Screen) -> Result<()> {
        Ok(self.responder.say(Audience::Caller, screen).await?)
    }

    pub async fn update(&self, screen: Screen) -> Result<()> {
        Ok(self.responder.update(&screen).await?)
    }

    async fn handle(&self, work: impl Future<Output = Result<()>>) {
        let started = Instant::now();
        // The timer only ever adds a deferral. It never cancels the work, which may be committing.
        let outcome = tokio::select! {
            outcome = self.answer(work) => outcome,
            never = self.defer_when_late() => match never {},
        };
        let latency = started.elapsed();
        self.bot.monitor.count(outcome, latency);
        info!(latency_ms = latency.as_micros() as f64 / 1000.0, "{}", <&str>::from(outcome));
    }

    async fn answer(&self, work: impl Future<Output = Result<()>>) -> Outcome {
        let admitted = async {
            self.admit()?;
            work.await
        };
        let (outcome, screen) = match AssertUnwindSafe(admitted).catch_unwind().await {
            Ok(Ok(())) => return Outcome::Answered,
            Ok(Err(Error::App(app::Error::Refused(refusal)))) => {
                (Outcome::Refused, notice::refusal(refusal))
            }
            Ok(Err(Error::Rest(fault))) => {
                warn!("{fault}");
                return Outcome::Undelivered;
            }
            Ok(Err(Error::App(fault))) => {
                error!("{fault}");
                (Outcome::Failed, notice::apology())
            }
            Err(_) => {
                error!("the handler panicked");
                (Outcome::Failed, notice::apology())
            }
        };
        if let Err(fault) = self.whisper(&screen).await {
            warn!("{fault}");
        }
        outcome
    }

    fn admit(&self) -> std::result::Result<(), Refusal> {
        if !self.bot.throttle.admits(self.visit.member.id, app::now()) {
            Err(Refusal::TooFast)
        } else if self.bot.tasks.len() > MAX_TASKS {
            Err(Refusal::Overloaded)
        } else {
            Ok(())
        }
    }

    async fn defer_when_late(&self) -> Infallible {
        tokio::time::sleep(DEFER_AFTER).await;
        if let Err(fault) = self.responder.defer().await {
            warn!("the deferral was not delivered: {fault}");
        }
        std::future::pending().await
    }
}
