//! The bot: interactions in, screens out. Only this module names serenity.
//!
//! serenity runs the gateway, parses its events and builds request bodies. Requests go through
//! [`rest`] instead of serenity's client, whose limiter lets one game's wait stall every other.

mod account;
mod delivery;
mod handlers;
mod inbound;
mod monitor;
mod render;
mod rest;

use std::net::SocketAddr;
use std::num::NonZero;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

pub use account::Account;
use delivery::{boards, game_locks, responder};
use game_locks::GameLocks;
use handlers::{commands, dispatch, throttle};
use inbound::{gateway, watchdog};
use markdown::Markdown;
use monitor::Monitor;
use render::{custom_id, markdown, message, registry, tiles};
use reqwest::Url;
use rest::Rest;
use rest::{routes, token};
use serenity::all::{ApplicationId, UserId};
use throttle::Throttle;
pub use token::Token;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use crate::app::{self, App};
use crate::game::Refusal;

/// How long a stop waits for answers and computer turns that are under way.
const GRACE: Duration = Duration::from_secs(5);

pub struct Config {
    pub token: Token,
    /// The origin of the REST API, if it is not Discord's.
    pub api_url: Option<Url>,
    /// The pause before each of the computer's shown sowings.
    pub pace: Duration,
    pub taps_per_second: Option<NonZero<u32>>,
    /// Where to serve health and metrics.
    pub monitor: Option<SocketAddr>,
}

/// What every handler shares.
struct Bot {
    app: Arc<App>,
    rest: Rest,
    application: ApplicationId,
    user: UserId,
    privacy_policy: Option<String>,
    markdown: Markdown,
    locks: GameLocks,
    pace: Duration,
    throttle: Throttle,
    monitor: Arc<Monitor>,
    /// Everything that a player is waiting for.
    tasks: TaskTracker,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Rest(#[from] rest::Error),
}

type Result<T> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::App(refusal.into())
    }
}

/// Answers interactions until `stop` resolves or Discord rejects the bot.
pub async fn serve(account: Account, app: Arc<App>, stop: impl Future) -> anyhow::Result<()> {
    if let Err(fault) = account.check_application() {
        warn!("{fault}");
    }
    let mut stop = pin!(stop);
    // Registering can wait out a long rate limit.
    let command = tokio::select! {
        registered = account.register_commands() => registered?,
        _ = &mut stop => return Ok(()),
    };
    info!("Signed in as {}. Invite the bot to a server: {}", account.name(), account.invite_link());

    let Account { config, rest, user, application } = account;
    let bot = Arc::new(Bot {
        app,
        rest,
        application: application.id,
        user: user.id,
        privacy_policy: application.privacy_policy_url,
        markdown: Markdown::new(command),
        locks: GameLocks::default(),
        pace: config.pace,
        throttle: Throttle::new(config.taps_per_second),
        monitor: Arc::new(Monitor::new()),
        tasks: TaskTracker::new(),
    });
    if let Some(address) = config.monitor {
        bot.monitor.listen(address).await?;
    }
    bot.app.note_start(app::now()).await?;
    bot.tasks.spawn(Arc::clone(&bot).finish_interrupted_turns());
    let uploader = Arc::clone(&bot);
    tokio::spawn(async move { uploader.provide_tiles().await });

    let outcome = tokio::select! {
        Err(rejection) = gateway::run(&bot, &config) => Err(rejection),
        _ = stop => Ok(()),
    };
    info!("Stopping");
    bot.tasks.close();
    if tokio::time::timeout(GRACE, bot.tasks.wait()).await.is_err() {
        info!("Some work is left for the next start");
    }
    outcome
}
