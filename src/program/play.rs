//! `mancala play`: runs the terminal game, and restores the terminal however the game ends.

use std::sync::Arc;

use tokio::runtime::Handle;

use super::settings::Settings;
use super::wiring;
use crate::app::{Context, Random, SearchPool, WallClock};
use crate::cli::{self, console};

pub async fn run(
    settings: &Settings,
    megabytes: u32,
    args: cli::play::PlayArgs,
) -> anyhow::Result<()> {
    let stop = wiring::stop_signal()?;
    let clock = Arc::new(WallClock::default());
    let store = settings.database()?.open(clock.now()).await?;
    let context = Arc::new(if args.uses_tables() {
        let searches = SearchPool::new(wiring::start_engine(megabytes)?);
        Context::new(store, clock, Random::default(), searches)
    } else {
        wiring::context_without_tables(store, clock)
    });
    let pace = settings.pace();
    let game = tokio::task::spawn_blocking({
        let context = Arc::clone(&context);
        move || Handle::current().block_on(cli::play::run(&context, &args, pace))
    });
    let outcome = tokio::select! {
        ended = game => ended?,
        _ = stop => console::restore_terminal().map_err(Into::into),
        () = console::terminal_closes() => Ok(()),
    };
    wiring::close(&context.store).await;
    outcome
}
