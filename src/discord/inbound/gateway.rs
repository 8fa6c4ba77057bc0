//! The connection on which interactions arrive, kept up for as long as the bot runs.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context as _, bail};
use serenity::all::{
    BotGateway, Client, ClientBuilder, ConnectionStage, Context, Event, GatewayError,
    GatewayIntents, HttpBuilder, RawEventHandler, ShardManager,
};
use tokio::runtime::{self, Handle, Runtime};
use tracing::{info, warn};

use crate::app;
use crate::discord::watchdog::{Backoff, Health, LONGEST_SILENCE, Pulse, Watchdog};
use crate::discord::{Bot, Config, account, dispatch, rest, routes};

/// Identifies that are never used, so that even a bot restarted in a loop keeps its token.
const RESERVE: u64 = 50;
const LOOK_EVERY: Duration = Duration::from_millis(500);

/// Reconnects after any failure that could pass. Dropping this closes the connection.
pub async fn run(bot: &Arc<Bot>, config: &Config) -> anyhow::Result<Infallible> {
    let mut backoff = Backoff::default();
    loop {
        let started = Instant::now();
        match bot.rest.fetch(&routes::gateway()).await {
            Ok(gateway) => connect(bot, config, gateway).await?,
            Err(refusal) if refusal.is_final() => return Err(account::explain(refusal)),
            Err(fault) => warn!("cannot find the gateway: {fault}"),
        }
        bot.monitor.set_connected(false);
        let pause = backoff.pause_after(started.elapsed());
        warn!("connecting again in {pause:?}");
        tokio::time::sleep(pause).await;
    }
}

/// Returns when the connection has to be made anew, with an error if that would be of no use.
async fn connect(bot: &Arc<Bot>, config: &Config, gateway: BotGateway) -> anyhow::Result<()> {
    let (shards, limit) = (gateway.shards.max(1), &gateway.session_start_limit);
    if limit.remaining < RESERVE + u64::from(shards) {
        let wait = Duration::from_millis(limit.reset_after);
        warn!(
            "only {} of today's identifies are left, so the bot waits {wait:.0?}",
            limit.remaining
        );
        tokio::time::sleep(wait).await;
        return Ok(());
    }
    let identifies = Arc::new(AtomicU32::new(0));
    let events = Events {
        bot: Arc::clone(bot),
        handlers: Handle::current(),
        identifies: Arc::clone(&identifies),
    };
    let runtime = GatewayRuntime::new()?;
    let mut client = runtime
        .handle
        .spawn(client(builder(config)?.raw_event_handler(events), gateway.url))
        .await??;
    let manager = Arc::clone(&client.shard_manager);
    tokio::select! {
        ended = runtime.handle.spawn(async move { client.start_shards(shards).await }) => match ended {
            Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                bail!("the gateway does not accept DISCORD_TOKEN. Reset it on the portal's Bot page")
            }
            other => warn!("the gateway ended: {other:?}"),
        },
        () = watch(bot, &manager, shards, &identifies) => warn!("the gateway is dead or keeps failing"),
    }
    Ok(())
}

fn builder(config: &Config) -> anyhow::Result<ClientBuilder> {
    // serenity makes one request of its own, and honours another origin only without its limiter.
    let mut http = HttpBuilder::new(config.token.reveal())
        .client(rest::client(config)?)
        .ratelimiter_disabled(true);
    if let Some(origin) = &config.api_url {
        http = http.proxy(origin.as_str());
    }
    Ok(ClientBuilder::new_with_http(http.build(), GatewayIntents::empty()))
}

async fn client(builder: ClientBuilder, url: String) -> anyhow::Result<Client> {
    let client = builder.await.context("cannot set up the gateway")?;
    // Had its own request failed, serenity would have fallen back to Discord's real gateway.
    *client.ws_url.lock().await = url;
    Ok(client)
}

/// Returns when the connection has failed. Until then it notes that the bot is alive.
async fn watch(bot: &Bot, manager: &ShardManager, shards: u32, identifies: &AtomicU32) {
    let (started, mut watchdog, mut last_beat) =
        (Instant::now(), Watchdog::new(shards), None::<Instant>);
    let mut was_connected = false;
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        let health =
            watchdog.assess(started.elapsed(), &pulses(manager).await, identifies.load(Relaxed));
        bot.monitor.set_connected(health == Health::Connected);
        if was_connected && health != Health::Connected {
            report(bot.app.note_outage(LONGEST_SILENCE, app::now()).await);
        }
        was_connected = health == Health::Connected;
        if health == Health::Failed {
            return;
        }
        if was_connected && last_beat.is_none_or(|beat| beat.elapsed() >= app::HEARTBEAT) {
            last_beat = Some(Instant::now());
            report(bot.app.note_alive(app::now()).await);
        }
    }
}

fn report(stored: app::Result<()>) {
    if let Err(fault) = stored {
        warn!("uptime was not stored: {fault}");
    }
}

/// None at all if a hung shard holds the lock.
async fn pulses(manager: &ShardManager) -> Vec<Pulse> {
    let Ok(runners) = tokio::time::timeout(LOOK_EVERY, manager.runners.lock()).await else {
        return Vec::new();
    };
    let connected = runners.iter().filter(|(_, shard)| shard.stage == ConnectionStage::Connected);
    connected.map(|(id, shard)| (id.0, shard.latency)).collect()
}

/// A runtime for serenity's tasks alone. Dropping it is the only sure way to end one that hangs.
struct GatewayRuntime {
    handle: Handle,
    runtime: Option<Runtime>,
}

impl GatewayRuntime {
    fn new() -> std::io::Result<Self> {
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("gateway")
            .enable_all()
            .build()?;
        Ok(Self { handle: runtime.handle().clone(), runtime: Some(runtime) })
    }
}

impl Drop for GatewayRuntime {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

struct Events {
    bot: Arc<Bot>,
    /// Interactions are handled outside the runtime, and so outlive their connection.
    handlers: Handle,
    identifies: Arc<AtomicU32>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        match event {
            Event::Ready(_) => {
                self.identifies.fetch_add(1, Relaxed);
                info!(shard = context.shard_id.0, "Connected");
            }
            Event::InteractionCreate(event) => {
                let handler = dispatch::dispatch(Arc::clone(&self.bot), event.interaction);
                self.bot.tasks.spawn_on(handler, &self.handlers);
            }
            // serenity reports these only at debug level. The payload holds a token, so it stays out.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                warn!("serenity could not parse an interaction, so it went unanswered");
            }
            _ => {}
        }
    }
}
