//! The real handlers, jobs and database beside a fake Discord, on one thread and in simulated time.
//!
//! A test runs on tokio's paused clock, which moves only when every task is waiting. So nothing
//! really sleeps, and a seed repeats a run exactly.

use std::num::NonZero;
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use futures_util::future::BoxFuture;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use reqwest::StatusCode;
use reqwest::header::HeaderName;
use serde_json::{Value, json};
use serenity::all::Event;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::harness::{BACKLOG, Discord, Sandbox, State, TEST_TIMEOUT, until};
use super::{harness, log};
use crate::app::{Context, Random, SearchPool, WallClock, uptime};
use crate::chat::{DAY, Timestamp};
use crate::coach::REVIEW_NODES;
use crate::discord::inbound::{OnInteraction, gateway, payload};
use crate::discord::rest::{ApiRequest, ApiResponse, RetryCause, Transport};
use crate::discord::{Account, Metrics, RestClient, WhenDown};
use crate::engine::testing::ENGINE;
use crate::game::testing::NOON;
use crate::jobs::DailyBackups;
use crate::program::bot::{Bot, Inbound};
use crate::store::Backups;
use crate::store::simulated::{ProcessFaults, SharedDatabase};

/// A pause before the computer's sowing that is longer than any test.
pub const ENDLESS_PAUSE: Duration = Duration::from_hours(1);
/// The latency between the bot and Discord, each way.
const LATENCY: Duration = Duration::from_millis(5);

/// Fails its test, when dropped, if the bot broke one of Discord's rules or logged a token.
pub struct SimulatedBot {
    sandbox: Sandbox,
    pub pace: Duration,
    pub taps_per_second: u32,
    review_nodes: u64,
    /// How far the machine's clock is behind Discord's.
    pub clock_error: Duration,
    /// Daily backups are off unless a test sets this.
    pub backups: Option<Backups>,
    rng: ChaCha12Rng,
    process: Option<Process>,
    disk: Option<SharedDatabase>,
}

struct Process {
    context: Arc<Context>,
    faults: Arc<ProcessFaults>,
    main: JoinHandle<()>,
}

/// The transport from one bot process to the fake Discord.
struct FakeTransport {
    discord: Discord,
    faults: Arc<ProcessFaults>,
}

impl SimulatedBot {
    pub async fn new() -> Self {
        Self::with_pace(Duration::ZERO).await
    }

    pub async fn with_pace(pace: Duration) -> Self {
        let mut bot = Self::unstarted();
        bot.pace = pace;
        bot.start().await;
        bot
    }

    /// A bot whose reviews are quick, and mostly estimated.
    pub async fn with_quick_reviews() -> Self {
        let mut bot = Self::unstarted();
        bot.review_nodes = 100_000;
        bot.start().await;
        bot
    }

    pub fn unstarted() -> Self {
        Self::in_sandbox(Sandbox::new(noon()))
    }

    /// An unstarted bot, for a test that applies only to SQLite.
    pub fn on_file() -> Self {
        Self::in_sandbox(Sandbox::on_file(noon()))
    }

    fn in_sandbox(sandbox: Sandbox) -> Self {
        log::begin();
        Self {
            sandbox,
            pace: Duration::ZERO,
            taps_per_second: 0,
            review_nodes: REVIEW_NODES,
            clock_error: Duration::ZERO,
            backups: None,
            rng: ChaCha12Rng::seed_from_u64(0),
            process: None,
            disk: None,
        }
    }

    pub fn seed(&mut self, seed: u64) {
        self.rng = ChaCha12Rng::seed_from_u64(seed);
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(0) + self.state().now().duration_since(SystemTime::UNIX_EPOCH).unwrap()
    }

    /// Starts the bot, and returns once it takes taps and has nothing left to do.
    pub async fn start(&mut self) {
        self.launch().await;
        self.connected().await;
        self.idle().await;
    }

    pub async fn connected(&self) {
        let is_ready = |state: &State| state.is_connected() && state.commands.is_array();
        until("the bot to connect", || is_ready(&self.state()).then_some(())).await;
    }

    /// Starts the bot, and does not wait for it.
    pub async fn launch(&mut self) {
        let faults = Arc::new(ProcessFaults::default());
        let disk =
            self.disk.get_or_insert_with(|| SharedDatabase::open(&self.sandbox.database.url));
        let store = disk.connect(Arc::clone(&faults), self.rng.random()).await;
        let clock = Arc::new(self.machine_clock());
        let transport =
            FakeTransport { discord: self.discord.clone(), faults: Arc::clone(&faults) };
        let rest = RestClient::new(transport, Arc::clone(&clock));
        let random = Random::seeded(self.rng.random());
        let mut searches = SearchPool::simulated(Arc::clone(&ENGINE));
        searches.review_nodes = self.review_nodes;
        let context = Arc::new(Context::new(store, clock, random, searches));
        let backups = self.backups.clone().map(|backups| DailyBackups::new(backups, context.now()));
        let discord = self.discord.clone();
        let pace = self.pace;
        let taps_per_second = NonZero::new(self.taps_per_second);
        let for_tests = Arc::clone(&context);
        let main = tokio::spawn(async move {
            let bot = Bot {
                context: Arc::clone(&context),
                account: Arc::new(Account::sign_in(rest, WhenDown::Wait).await.unwrap()),
                is_exclusive: true,
                backups,
                metrics: Metrics::new(&mut Default::default()),
                pace,
                taps_per_second,
            };
            let (inbound, way_in) = oneshot::channel();
            let run = bot.run(Inbound::Simulated(inbound), std::future::pending::<()>());
            let gateway = async { relay(&discord, &context, way_in.await.unwrap()).await };
            tokio::join!(biased; run, gateway).0.unwrap();
        });
        self.process = Some(Process { context: for_tests, faults, main });
    }

    /// Kills the bot at whatever point it has reached. Requests that it has sent may still arrive.
    pub fn kill(&mut self) {
        let Some(process) = self.process.take() else { return };
        if self.state().is_connected() && !std::thread::panicking() {
            // A real gateway records that the bot is up every few seconds, so record the last of
            // those.
            self.database.execute(&format!("UPDATE globals SET alive_at = {}", self.now().0));
        }
        process.faults.is_dead.store(true, Relaxed);
        process.main.abort();
        self.state().drop_gateway();
    }

    /// Restarts the bot after so long that every interaction's token has expired.
    pub async fn restart(&mut self) {
        self.kill();
        self.state().expire_tokens();
        self.start().await;
    }

    /// Lets `time` pass, and the bot do whatever falls due in it.
    pub async fn advance(&self, mut time: Duration) {
        while time >= DAY && self.process.is_some() {
            self.prune_only_once_today();
            sleep(DAY).await;
            time -= DAY;
        }
        sleep(time).await;
    }

    /// Moves the hourly pruning to the end of the next 24 hours, since it would otherwise be most
    /// of the work in a test that waits for weeks.
    fn prune_only_once_today(&self) {
        let Timestamp(at) = self.now() + (DAY - Duration::from_mins(30));
        self.database.execute(&format!(
            "UPDATE jobs SET wanted_at = {at}, due_at = {at} WHERE kind = 'prune'"
        ));
    }

    /// Waits until the bot has done all that it could have begun by now.
    pub async fn idle(&self) {
        let started = tokio::time::Instant::now();
        let mut pause = Duration::from_millis(100);
        loop {
            sleep(pause).await;
            let (Some(_), Some(disk)) = (&self.process, &self.disk) else { return };
            if disk.count_at(BACKLOG, self.now()) == 0 {
                return;
            }
            assert!(started.elapsed() < TEST_TIMEOUT, "the bot never comes to rest");
            pause = Duration::from_secs(2).min(pause * 2);
        }
    }

    pub fn lock_database(&self) {
        self.faults().is_locked.store(true, Relaxed);
    }

    pub fn unlock_database(&self) {
        self.faults().is_locked.store(false, Relaxed);
    }

    pub fn context(&self) -> &Context {
        &self.process.as_ref().expect("the bot is not running").context
    }

    pub fn log(&self) -> String {
        log::text()
    }

    pub async fn logs(&self, words: &str) {
        until(words, || log::contains(words).then_some(())).await;
    }

    fn faults(&self) -> &ProcessFaults {
        &self.process.as_ref().expect("the bot is not running").faults
    }

    fn machine_clock(&self) -> WallClock {
        let discord = self.discord.clone();
        let error = self.clock_error;
        WallClock::new(move || discord.state().now() - error)
    }
}

impl Deref for SimulatedBot {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.sandbox
    }
}

impl Drop for SimulatedBot {
    fn drop(&mut self) {
        self.kill();
        self.assert_no_violations(&self.log());
    }
}

impl Transport for FakeTransport {
    fn send<'a>(
        &'a self,
        request: &'a ApiRequest,
    ) -> BoxFuture<'a, Result<ApiResponse, RetryCause>> {
        Box::pin(async {
            self.faults.alive().await;
            sleep(LATENCY).await;
            let response = self.discord.handle(as_received(request)).await;
            sleep(LATENCY).await;
            self.faults.alive().await;
            let headers = response.headers.iter();
            Ok(ApiResponse {
                status: StatusCode::from_u16(response.status).unwrap(),
                headers: headers
                    .map(|(name, value)| (HeaderName::from_static(name), value.parse().unwrap()))
                    .collect(),
                body: response.body.into_bytes(),
            })
        })
    }
}

/// The time at which every simulated test starts.
pub fn noon() -> SystemTime {
    SystemTime::UNIX_EPOCH + NOON.since(Timestamp(0))
}

fn as_received(request: &ApiRequest) -> harness::Request {
    let mut body = match &request.body {
        Some(json) => serde_json::from_slice(json).unwrap(),
        None => Value::Null,
    };
    if let Some(file) = &request.file {
        let message = if body["data"].is_object() { &mut body["data"] } else { &mut body };
        message["attachments"][0]["base64"] = json!(BASE64_STANDARD.encode(&file.bytes));
    }
    harness::Request {
        method: request.method.to_string(),
        path: request.path.clone(),
        has_token: request.as_bot,
        body,
    }
}

/// Stands in for the gateway. Each event goes through serenity's types, as it does there.
async fn relay(discord: &Discord, context: &Context, on_interaction: OnInteraction) {
    let never_silent = Duration::from_hours(24 * 365);
    while uptime::record_alive(context, context.now(), never_silent).await.is_err() {}
    let (gateway, mut events) = mpsc::unbounded_channel();
    discord.state().gateway = Some(gateway);
    while let Some((name, data)) = events.recv().await {
        let parsed = serde_json::from_value(json!({"t": name, "d": data})).unwrap();
        // Only a payload that a test has rewritten may bypass serenity's types.
        assert!(
            !matches!(parsed, Event::Unknown(_)) || discord.state().rewrite.is_some(),
            "{parsed:?}"
        );
        let json = gateway::interaction_json(parsed);
        if let Some(interaction) = json.and_then(|json| payload::read(&json, context.now())) {
            on_interaction(interaction);
        }
    }
}
