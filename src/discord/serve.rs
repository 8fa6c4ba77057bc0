//! Puts the rooms together, and runs them until the bot is stopped.

use std::net::SocketAddr;
use std::num::NonZero;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::account::Account;
use super::delivery::{Jobs, Outbox, Sends, Worker};
use super::handlers::{Dispatcher, Router, Throttle};
use super::inbound::endpoint::Endpoint;
use super::inbound::gateway::Gateway;
use super::inbound::{OnInteraction, endpoint, heartbeat};
use super::metrics::Metrics;
use super::render::Markdown;
use super::rest::Credentials;
use super::tile_upload::Uploader;
use crate::app::peers::ProcessId;
use crate::app::{SearchPool, WallClock, owed, peers, uptime};
use crate::chat::UserId;
use crate::store::Store;

/// How long a stop waits for answers and owed work that are under way.
const GRACE: Duration = Duration::from_secs(3);

/// The way that interactions come.
pub enum Inbound {
    Gateway(Credentials),
    Endpoint(SocketAddr),
    /// The payloads that the gateway would bring.
    #[cfg(test)]
    Simulated(tokio::sync::mpsc::UnboundedReceiver<(&'static str, serde_json::Value)>),
}

/// What the bot is made from.
pub struct Bot {
    pub account: Account,
    pub store: Arc<Store>,
    /// Whether no other process is serving the database.
    pub is_sole: bool,
    pub inbound: Inbound,
    pub searches: Arc<SearchPool>,
    pub clock: Arc<WallClock>,
    pub metrics: Metrics,
    /// The pause before each of the computer's shown sowings.
    pub pace: Duration,
    pub taps_per_second: Option<NonZero<u32>>,
}

/// Answers interactions until `stop` resolves or Discord rejects the bot.
pub async fn serve(bot: Bot, stop: impl Future) -> anyhow::Result<()> {
    let Bot { account, store, is_sole, inbound, searches, clock, metrics, pace, taps_per_second } =
        bot;
    account
        .check_application(matches!(inbound, Inbound::Endpoint(_)))
        .err()
        .into_iter()
        .for_each(|fault| warn!("{fault}"));
    account.missing_install().into_iter().for_each(|loss| warn!("{loss}"));
    let mut stop = pin!(stop);
    // Registering can wait out an outage, or a long rate limit.
    let command = tokio::select! {
        registered = account.register_commands() => registered?,
        _ = &mut stop => return Ok(()),
    };
    info!("Signed in as {}. Invite the bot to a server: {}", account.name(), account.invite_link());
    if is_sole {
        uptime::note_down(&store).await?;
        owed::take_over(&store, clock.now()).await?;
    }

    let Account { rest, user, application } = account;
    let peer = (!is_sole).then(|| ProcessId(store.random.rng().random()));
    let tasks = TaskTracker::new();
    let outbox = Arc::new(Outbox {
        rest: rest.clone(),
        application: application.id,
        markdown: Markdown::new(command),
    });
    let sends = Arc::new(Sends::new(is_sole));
    let jobs = Jobs {
        store: store.clone(),
        searches: searches.clone(),
        clock: clock.clone(),
        outbox: outbox.clone(),
        sends: sends.clone(),
        pace,
    };
    let worker = Worker::new(jobs, tasks.clone());
    let bot = UserId(user.id.get());
    let privacy_policy = application.privacy_policy_url;
    let on_interaction = dispatch(Dispatcher {
        router: Router {
            store: store.clone(),
            searches,
            outbox: outbox.clone(),
            sends,
            bot,
            privacy_policy,
        },
        worker: worker.clone(),
        throttle: Throttle::new(taps_per_second),
        metrics: metrics.clone(),
        tasks: tasks.clone(),
    });
    tokio::spawn(Uploader { outbox, store: store.clone(), clock: clock.clone(), peer }.provide());

    let take_interactions = async {
        let address = match inbound {
            Inbound::Endpoint(address) => address,
            #[cfg(test)]
            Inbound::Simulated(mut events) => {
                uptime::note_alive(&store, clock.now(), Duration::from_hours(24 * 365)).await?;
                while let Some((_, event)) = events.recv().await {
                    if let Some(interaction) = super::inbound::payload::read(&event, clock.now()) {
                        on_interaction(interaction);
                    }
                }
                return Ok(());
            }
            Inbound::Gateway(credentials) => {
                let gateway = Gateway {
                    credentials: &credentials,
                    rest: &rest,
                    store: &store,
                    clock: &clock,
                    metrics: &metrics,
                    on_interaction,
                };
                return tokio::select! {
                    Err(rejection) = gateway.run() => Err(rejection),
                    _ = stop => Ok(()),
                };
            }
        };
        let verifier = endpoint::verifier(&application.verify_key.unwrap_or_default())?;
        let endpoint =
            Endpoint { verifier, clock: clock.clone(), metrics: metrics.clone(), on_interaction };
        tokio::select! {
            ended = endpoint.run(address, stop) => ended,
            never = heartbeat::run(&store, &clock, peer) => match never {},
        }
    };
    let outcome = tokio::select! {
        biased;
        outcome = take_interactions => outcome,
        never = worker.run() => match never {},
    };
    info!("Stopping");
    metrics.set_connected(false);
    tasks.close();
    let drain = async {
        tasks.wait().await;
        if let Some(peer) = peer {
            peers::sign_off(&store, peer).await.ok();
        }
    };
    if tokio::time::timeout(GRACE, drain).await.is_err() {
        info!("Some work is left for the next start, or for another process");
    }
    outcome
}

/// Interactions are handled outside the gateway's runtime, and so outlive their connection.
fn dispatch(dispatcher: Dispatcher) -> OnInteraction {
    let dispatcher = Arc::new(dispatcher);
    let runtime = Handle::current();
    Arc::new(move |interaction| {
        dispatcher.tasks.spawn_on(Arc::clone(&dispatcher).handle(interaction), &runtime)
    })
}
