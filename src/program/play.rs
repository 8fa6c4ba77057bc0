//! `mancala play`: runs the terminal game, and gives the terminal back however that ends.

use std::sync::Arc;

use tokio::runtime::Handle;

use super::settings::Settings;
use super::wiring;
use crate::app::{Context, Random, SearchPool};
use crate::cli::{self, console};

pub async fn run(settings: &Settings, args: cli::play::Args) -> anyhow::Result<()> {
    let stop = wiring::stop_signal()?;
    let store = settings.database()?.open().await?;
    let searches = SearchPool::new(wiring::start_engine(settings.memory_mb)?);
    let context = Arc::new(Context::new(store, Arc::default(), Random::default(), searches));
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
