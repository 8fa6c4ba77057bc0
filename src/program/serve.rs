//! `mancala serve`: runs the bot.

use std::fs::File;
use std::num::NonZero;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tracing::{error, info};

use super::settings::Settings;
use super::{monitor, wiring};
use crate::app::WallClock;
use crate::discord::{self, Account, Bot, Metrics, WhenDown};
use crate::store::{DatabaseFile, Store};

const ASK_FOR_LOCK_EVERY: Duration = Duration::from_millis(500);

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    // The usual hook writes to standard error itself, and would wait for ever on a stalled one.
    std::panic::set_hook(Box::new(|panic| error!("{panic}")));
    let (credentials, file) = (settings.credentials()?, DatabaseFile::at(&settings.database_url)?);
    let (clock, mut stop) = (Arc::new(WallClock::default()), pin!(wiring::stop_signal()?));
    let prepare = async {
        // Signing in comes first, so that a wrong token leaves the database untouched.
        let account = Account::sign_in(credentials, Arc::clone(&clock), WhenDown::Wait).await?;
        let lock = stand_by(&file).await?;
        anyhow::Ok((account, lock, Arc::new(Store::open(&file).await?)))
    };
    let (account, _lock, store) = tokio::select! {
        prepared = prepare => prepared?,
        _ = &mut stop => return Ok(()),
    };

    let metrics = Metrics::default();
    if let Some(address) = settings.monitor {
        monitor::listen(address, metrics.clone(), Arc::clone(&store), Arc::clone(&clock)).await?;
    }
    let bot = Bot {
        account,
        store: Arc::clone(&store),
        searches: Arc::new(wiring::start_engine(settings.memory_mb)),
        clock,
        metrics,
        pace: settings.pace(),
        taps_per_second: NonZero::new(settings.taps_per_second),
    };
    let outcome = discord::serve(bot, stop).await;
    wiring::close(&store).await;
    outcome
}

/// Returns once no other process serves the database.
async fn stand_by(file: &DatabaseFile) -> anyhow::Result<File> {
    if let Some(lock) = file.try_serve()? {
        return Ok(lock);
    }
    info!(
        "Another process serves {}. Standing by to take over when it ends",
        file.path().display()
    );
    loop {
        tokio::time::sleep(ASK_FOR_LOCK_EVERY).await;
        if let Some(lock) = file.try_serve()? {
            info!("Taking over");
            return Ok(lock);
        }
    }
}
