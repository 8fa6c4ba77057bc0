//! `mancala serve`: runs the bot.

use std::num::NonZero;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use tracing::{error, info, warn};

use super::bot::{Bot, Inbound};
use super::settings::Settings;
use super::{monitor, wiring};
use crate::app::{Context, Random, WallClock};
use crate::discord::{Account, Http, Metrics, Rest, WhenDown};
use crate::store::{Claim, Database};

const ASK_FOR_LOCK_EVERY: Duration = Duration::from_millis(500);
/// After an outage of the database, the process that was serving it gets to ask first.
const AFTER_OUTAGE: Duration = Duration::from_secs(3);

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    // The usual hook writes to standard error itself, and would wait for ever on a stalled one.
    std::panic::set_hook(Box::new(|panic| error!("{panic}")));
    let credentials = settings.credentials()?;
    let database = settings.database()?;
    let clock = Arc::new(WallClock::default());
    let mut stop = pin!(wiring::stop_signal()?);
    let rest = Rest::new(Http::new(&credentials)?, Arc::clone(&clock));
    let prepare = async {
        // Signing in comes first, so that a wrong token leaves the database untouched.
        let account = Account::sign_in(rest, WhenDown::Wait).await?;
        let claim = stand_by(&database, settings.listen.is_some()).await?;
        anyhow::Ok((account, claim, database.open().await?))
    };
    let (account, mut claim, store) = tokio::select! {
        prepared = prepare => prepared?,
        _ = &mut stop => return Ok(()),
    };

    let searches = wiring::start_engine(settings.memory_mb);
    let context = Arc::new(Context::new(store, clock, Random::default(), searches));
    let metrics = Metrics::default();
    if let Some(address) = settings.monitor {
        monitor::listen(address, metrics.clone(), Arc::clone(&context)).await?;
    }
    let inbound = settings.listen.map_or(Inbound::Gateway(credentials), Inbound::Endpoint);
    let bot = Bot {
        context: Arc::clone(&context),
        account,
        is_sole: claim.is_sole(),
        metrics,
        pace: settings.pace(),
        taps_per_second: NonZero::new(settings.taps_per_second),
    };
    let mut is_replaced = false;
    let stop = async {
        tokio::select! {
            _ = stop => {}
            () = claim.lost() => is_replaced = true,
        }
    };
    let outcome = bot.run(inbound, stop).await;
    wiring::close(&context.store).await;
    ensure!(
        !is_replaced,
        "another process took {database} over while this one was cut off from it"
    );
    outcome
}

/// Returns once no other process has the database to itself.
async fn stand_by(database: &Database, can_share: bool) -> anyhow::Result<Claim> {
    if let Some(claim) = database.claim(can_share).await? {
        return Ok(claim);
    }
    info!("Another process serves {database}. Standing by to take over when it ends");
    loop {
        tokio::time::sleep(ASK_FOR_LOCK_EVERY).await;
        match database.claim(can_share).await {
            Ok(Some(claim)) => {
                info!("Taking over");
                return Ok(claim);
            }
            Ok(None) => {}
            Err(fault) => {
                warn!("{fault:#}");
                while database.examine().await.is_err() {
                    tokio::time::sleep(ASK_FOR_LOCK_EVERY).await;
                }
                tokio::time::sleep(AFTER_OUTAGE).await;
            }
        }
    }
}
