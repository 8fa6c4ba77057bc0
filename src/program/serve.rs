//! `mancala serve`: runs the bot whenever this process can claim the database.
//!
//! A session begins with the claim, and ends at shutdown or when the claim is lost. The process
//! then stands by again. Only the engine's tables are kept between sessions.

use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::{error, info, warn};

use super::bot::{Bot, Inbound};
use super::memory::{DEFAULT_TABLE_MB, Workload};
use super::monitor::Monitor;
use super::settings::Settings;
use super::{disk, wiring};
use crate::app::{self, Context, Random, SearchPool, WallClock, peers};
use crate::discord::{Account, HttpTransport, RestClient, WhenDown};
use crate::engine::Engine;
use crate::jobs::DailyBackups;
use crate::store::{Claim, Database, Store};

const DATABASE_RETRY_DELAY: Duration = Duration::from_secs(2);
const RELEASE_TIMEOUT: Duration = Duration::from_millis(500);

struct Service<'a> {
    settings: &'a Settings,
    database: Database,
    account: Arc<Account>,
    clock: Arc<WallClock>,
    monitor: Arc<Monitor>,
    /// The size of the engine's tables, in megabytes.
    table_size: u32,
    /// Built on first use, so that a standby needs no memory for tables.
    engine: OnceLock<Arc<Engine>>,
    stop: CancellationToken,
}

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    // Log panics, because the default hook would block for ever on a stalled standard error.
    std::panic::set_hook(Box::new(|panic| error!("{panic}")));
    let table_size = settings.table_size(Workload::Bot)?;
    let credentials = settings.credentials()?;
    let database = settings.database()?;
    info!("mancala {} is starting, with the database {database}", env!("CARGO_PKG_VERSION"));
    if let Some(warning) = disk::check(settings, &database)? {
        warn!("{warning}");
    }
    match database.backups() {
        Some(backups) => info!("Daily backups go to {}", backups.folder().display()),
        None => info!("The bot makes no backups of this database"),
    }
    if table_size < DEFAULT_TABLE_MB {
        info!("The engine's tables are limited to {table_size} MB, so proofs take longer");
    }
    let stop = stop_token()?;
    let monitor = Monitor::start(settings).await?;
    let clock = Arc::new(WallClock::default());
    let rest = RestClient::new(HttpTransport::new(&credentials)?, Arc::clone(&clock));

    // Signing in comes first, so that a wrong token leaves the database untouched.
    let signing_in = Account::sign_in(rest, WhenDown::Wait);
    let Some(account) = stop.run_until_cancelled(signing_in).await else { return Ok(()) };
    let account = Arc::new(account?);
    let engine = OnceLock::new();
    Service { settings, database, account, clock, monitor, table_size, engine, stop }.run().await
}

fn stop_token() -> std::io::Result<CancellationToken> {
    let signal = wiring::stop_signal()?;
    let stop = CancellationToken::new();
    let cancels_when_dropped = stop.clone().drop_guard();
    tokio::spawn(async move {
        signal.await;
        drop(cancels_when_dropped);
    });
    Ok(stop)
}

impl Service<'_> {
    async fn run(&self) -> anyhow::Result<()> {
        while !self.stop.is_cancelled() {
            let outcome = self.run_session().await;
            self.monitor.metrics.set_connected(false);
            match outcome {
                Err(error) if self.is_transient(&error) => {
                    warn!("Waiting for the database: {error:#}");
                    self.stop.run_until_cancelled(sleep(DATABASE_RETRY_DELAY)).await;
                }
                other => other?,
            }
        }
        Ok(())
    }

    fn is_transient(&self, error: &anyhow::Error) -> bool {
        let is_outage = error.downcast_ref().is_some_and(app::Error::is_outage);
        is_outage || self.database.is_transient(error)
    }

    async fn run_session(&self) -> anyhow::Result<()> {
        let Some(claim) = self.stop.run_until_cancelled(self.claim()).await else { return Ok(()) };
        let mut claim = claim?;
        let now = self.clock.now();
        let backups = self.database.backups().map(|backups| DailyBackups::new(backups, now));
        let opening = self.stop.run_until_cancelled(claim.open(now));
        let Some(store) = opening.await.flatten() else { return Ok(()) };
        let context = self.context(store?)?;
        self.monitor.watch(&context);
        let serving = self.serve(&context, claim.is_exclusive(), claim.handover(), backups);
        let outcome = claim.hold_during(serving).await;
        if outcome.is_none() {
            warn!("Lost the lock on {}, so another process may take over", self.database);
        }
        // If the release fails, the next process only waits a few seconds longer.
        timeout(RELEASE_TIMEOUT, peers::release_exclusive_lease(&context)).await.ok();
        wiring::close(&context.store).await;
        outcome.unwrap_or(Ok(()))
    }

    /// Claims the database, and stands by while another process has it.
    async fn claim(&self) -> anyhow::Result<Claim> {
        let database = &self.database;
        let can_share = self.settings.listen.is_some();
        let first_try = database.claim(can_share).await?;
        if let Some(link) = database.describe_encryption().await? {
            info!("{link}");
        }
        if let Some(claim) = first_try {
            return Ok(claim);
        }
        info!("Another process serves {database}. Standing by to take over when it ends");
        self.monitor.metrics.set_standing_by();
        let claim = database.claim_when_free(can_share).await?;
        info!("Taking over");
        Ok(claim)
    }

    /// Makes a context with a new process id, so unfinished work is recovered as after a crash.
    fn context(&self, store: Store) -> anyhow::Result<Arc<Context>> {
        let searches = SearchPool::new(Arc::clone(self.engine()?));
        Ok(Arc::new(Context::new(store, Arc::clone(&self.clock), Random::default(), searches)))
    }

    fn engine(&self) -> anyhow::Result<&Arc<Engine>> {
        if let Some(engine) = self.engine.get() {
            return Ok(engine);
        }
        let engine = wiring::start_engine(self.table_size)?;
        Ok(self.engine.get_or_init(|| engine))
    }

    async fn serve(
        &self,
        context: &Arc<Context>,
        is_exclusive: bool,
        handover: Duration,
        backups: Option<DailyBackups>,
    ) -> anyhow::Result<()> {
        let settings = self.settings;
        let waiting = self.stop.run_until_cancelled(peers::await_handover(context, handover));
        let Some(waited) = waiting.await else { return Ok(()) };
        waited?;
        if is_exclusive {
            peers::take_exclusive_lease(context).await?;
        }
        let inbound = match settings.listen {
            Some(address) => Inbound::Endpoint(address),
            None => Inbound::Gateway(settings.credentials()?),
        };
        let bot = Bot {
            context: Arc::clone(context),
            account: Arc::clone(&self.account),
            is_exclusive,
            backups,
            metrics: self.monitor.metrics.clone(),
            pace: settings.pace(),
            taps_per_second: NonZero::new(settings.taps_per_second),
        };
        bot.run(inbound, self.stop.cancelled()).await
    }
}
