//! The gateway connection, on which interactions arrive. It reconnects for as long as the bot runs.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::time::{Duration, Instant};

use anyhow::{Context as _, bail};
use serde::Deserialize;
use serde_json::{Value, json, to_value};
use serenity::all::{
    Client, ClientBuilder, ComponentInteraction, ConnectionStage, Context, Event, GatewayError,
    GatewayIntents, HttpBuilder, Interaction, RawEventHandler, ShardId, ShardManager,
};
use tokio::runtime::{self, Handle, Runtime};
use tracing::{info, warn};

use super::liveness::UptimeRecorder;
use super::watchdog::{Backoff, Health, ShardSample, Watchdog};
use super::{OnInteraction, payload};
use crate::app::{self, WallClock};
use crate::discord::metrics::Metrics;
use crate::discord::rest::{Credentials, RestClient, routes};
use serenity::all::ActivityData;

/// Shown under the bot's name in a server's list of members, in every language.
const STATUS_LINE: &str = "/mancala menu";
/// The bot leaves this many of the day's identifies (gateway logins) unused, because Discord resets
/// the token of a bot that runs out.
const RESERVED_IDENTIFIES: u64 = 50;
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

pub struct Gateway<'a> {
    pub credentials: &'a Credentials,
    pub rest: &'a RestClient,
    pub context: &'a app::Context,
    pub metrics: &'a Metrics,
    pub on_interaction: OnInteraction,
}

#[derive(Deserialize)]
struct GatewayInfo {
    url: String,
    shards: u32,
    session_start_limit: SessionStartLimit,
}

#[derive(Deserialize)]
struct SessionStartLimit {
    remaining: u64,
    /// The time until the limit resets, in milliseconds.
    reset_after: u64,
}

/// Counts what has arrived on one connection.
struct ConnectionCounters {
    /// The number of events on each shard.
    events: Vec<AtomicU64>,
    identifies: AtomicU32,
    /// The number of identifies and resumes together.
    sessions: AtomicU32,
}

impl Gateway<'_> {
    /// Connects, and reconnects after any failure but a rejected token, until it is dropped.
    pub async fn run(&self) -> anyhow::Result<Infallible> {
        let mut backoff = Backoff::default();
        let mut uptime = UptimeRecorder::new(self.context);
        let mut left = 0;
        loop {
            let started = Instant::now();
            let has_identified = match self.rest.fetch::<GatewayInfo>(&routes::gateway()).await {
                Ok(address) => {
                    // A refused identify raises no event, but lowers Discord's remaining count.
                    let remaining = address.session_start_limit.remaining;
                    let has_fallen = remaining < left;
                    left = remaining;
                    self.connect(address, &mut uptime).await? > 0 || has_fallen
                }
                Err(error) => {
                    warn!("cannot find the gateway: {error}");
                    false
                }
            };
            self.metrics.set_connected(false);
            uptime.record_down().await;
            let pause = backoff.pause_after(started.elapsed(), has_identified);
            warn!("reconnecting in {pause:?}");
            tokio::time::sleep(pause).await;
        }
    }

    /// Runs one connection until it fails, and returns how many identifies it used. Returns an
    /// error only if reconnecting cannot help.
    async fn connect(
        &self,
        address: GatewayInfo,
        uptime: &mut UptimeRecorder<'_>,
    ) -> anyhow::Result<u32> {
        let shards = address.shards.max(1);
        let limit = address.session_start_limit;
        if limit.remaining < RESERVED_IDENTIFIES + u64::from(shards) {
            let left = limit.remaining;
            let wait = Duration::from_millis(limit.reset_after);
            warn!("only {left} gateway logins are left today, waiting {wait:.0?}");
            tokio::time::sleep(wait).await;
            return Ok(0);
        }
        let events = (0..shards).map(|_| AtomicU64::new(0)).collect();
        let counts =
            Arc::new(ConnectionCounters { events, identifies: 0.into(), sessions: 0.into() });
        let builder = builder(self.credentials)?.raw_event_handler(EventHandler {
            clock: Arc::clone(&self.context.clock),
            counts: Arc::clone(&counts),
            on_interaction: Arc::clone(&self.on_interaction),
        });
        let runtime = GatewayRuntime::new()?;
        let mut client = runtime.handle.spawn(client(builder, address.url)).await??;
        let manager = Arc::clone(&client.shard_manager);
        tokio::select! {
            ended = runtime.handle.spawn(async move { client.start_shards(shards).await }) => match ended {
                Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
                    bail!("the gateway does not accept DISCORD_TOKEN. Reset it on the portal's Bot page")
                }
                other => warn!("the gateway ended: {other:?}"),
            },
            () = self.watch(&manager, &counts, uptime) => warn!("the gateway is dead or keeps failing"),
        }
        Ok(counts.identifies.load(Relaxed))
    }

    /// Records the connection's health twice a second, and returns when the connection has failed.
    async fn watch(
        &self,
        manager: &ShardManager,
        counts: &ConnectionCounters,
        uptime: &mut UptimeRecorder<'_>,
    ) {
        let started = Instant::now();
        let mut sessions = 0;
        let mut watchdog = Watchdog::new(counts.events.len() as u32);
        loop {
            tokio::time::sleep(CHECK_INTERVAL).await;
            // Compare session counts, because a reconnection can begin and end between two checks.
            let seen = sessions;
            sessions = counts.sessions.load(Relaxed);
            let samples = sample_shards(manager, counts).await;
            let health =
                watchdog.assess(started.elapsed(), &samples, counts.identifies.load(Relaxed));
            self.metrics.set_connected(matches!(health, Health::Connected { .. }));
            if sessions != seen || health == Health::Connecting {
                uptime.record_down().await;
            }
            match health {
                Health::Connected { silence } => {
                    uptime.record_alive(self.context.now() - silence).await
                }
                Health::Connecting => {}
                Health::Failed => return,
            }
        }
    }
}

fn builder(credentials: &Credentials) -> anyhow::Result<ClientBuilder> {
    // serenity makes one request itself, and uses a custom origin only with its limiter off.
    let mut http = HttpBuilder::new(credentials.token.reveal())
        .client(credentials.client()?)
        .ratelimiter_disabled(true);
    if let Some(origin) = &credentials.api_url {
        http = http.proxy(origin.as_str());
    }
    let status = ActivityData::custom(STATUS_LINE);
    Ok(ClientBuilder::new_with_http(http.build(), GatewayIntents::empty()).activity(status))
}

async fn client(builder: ClientBuilder, url: String) -> anyhow::Result<Client> {
    let client = builder.await.context("cannot set up the gateway")?;
    // Set the URL, because serenity falls back to Discord's real gateway if its own lookup fails.
    *client.ws_url.lock().await = url;
    Ok(client)
}

/// Samples each shard's state. If a hung shard holds serenity's lock, none counts as connected.
async fn sample_shards(manager: &ShardManager, counts: &ConnectionCounters) -> Vec<ShardSample> {
    let runners = tokio::time::timeout(CHECK_INTERVAL, manager.runners.lock()).await.ok();
    let sample = |(number, events): (u32, &AtomicU64)| {
        let runner = runners.as_ref().and_then(|runners| runners.get(&ShardId(number)));
        ShardSample {
            is_connected: runner.is_some_and(|runner| runner.stage == ConnectionStage::Connected),
            round_trip: runner.and_then(|runner| runner.latency),
            events: events.load(Relaxed),
        }
    };
    (0..).zip(&counts.events).map(sample).collect()
}

/// A runtime for serenity's tasks, since dropping a runtime is the only sure way to end a hung one.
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

struct EventHandler {
    clock: Arc<WallClock>,
    counts: Arc<ConnectionCounters>,
    on_interaction: OnInteraction,
}

#[serenity::async_trait]
impl RawEventHandler for EventHandler {
    async fn raw_event(&self, context: Context, event: Event) {
        let counts = &self.counts;
        let shard = context.shard_id.0;
        if let Some(events) = counts.events.get(shard as usize) {
            events.fetch_add(1, Relaxed);
        }
        match event {
            Event::Ready(_) => {
                counts.identifies.fetch_add(1, Relaxed);
                counts.sessions.fetch_add(1, Relaxed);
                info!(shard, "Connected");
            }
            Event::Resumed(_) => {
                counts.sessions.fetch_add(1, Relaxed);
            }
            other => {
                let json = interaction_json(other);
                if let Some(interaction) =
                    json.and_then(|json| payload::read(&json, self.clock.now()))
                {
                    (self.on_interaction)(interaction);
                }
            }
        }
    }
}

/// Converts an interaction event to JSON, so that the gateway and the HTTP endpoint share one
/// parser. serenity passes raw JSON on only when its own types fail to parse it.
pub fn interaction_json(event: Event) -> Option<Value> {
    match event {
        Event::InteractionCreate(event) => {
            let json = match &event.interaction {
                Interaction::Component(tap) => tap_json(tap),
                other => to_value(other),
            };
            let mut json =
                json.inspect_err(|cause| warn!("an interaction cannot be read: {cause}")).ok()?;
            json["type"] = u8::from(event.interaction.kind()).into();
            Some(json)
        }
        Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Some(event.value),
        _ => None,
    }
}

/// Converts only the fields that [`super::payload`] reads, which omit most of the tapped message.
fn tap_json(tap: &ComponentInteraction) -> serde_json::Result<Value> {
    let message = &tap.message;
    let mut json = json!({
        "id": tap.id,
        "token": tap.token,
        "guild_id": tap.guild_id,
        "channel_id": tap.channel_id,
        "message": {"id": message.id, "flags": message.flags},
        "app_permissions": tap.app_permissions,
        "locale": tap.locale,
        "guild_locale": tap.guild_locale,
    });
    json["data"] = to_value(&tap.data)?;
    json["channel"] = to_value(&tap.channel)?;
    json["member"] = to_value(&tap.member)?;
    json["user"] = to_value(&tap.user)?;
    json["context"] = to_value(tap.context)?;
    Ok(json)
}
