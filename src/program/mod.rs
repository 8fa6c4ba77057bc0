//! Wires the layers together for each subcommand.

mod doctor;
mod dotenv;
mod logging;
mod settings;

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use strum::VariantArray;
use tokio::runtime::Runtime;
use tracing::debug;

use crate::app::App;
use crate::discord::Account;
use crate::engine::Engine;
use crate::rules::Rules;
use crate::store::{DatabaseFile, Store};
use crate::{cli, discord};
use settings::{Command, Invocation, Settings};

/// Runs the `mancala` program on this process's arguments and environment.
pub fn run() -> ExitCode {
    match Invocation::read().and_then(execute) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("mancala: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn execute(Invocation { command, settings }: Invocation) -> anyhow::Result<()> {
    logging::init(settings.log_format);
    match command.unwrap_or(Command::Serve) {
        Command::Serve => Runtime::new()?.block_on(serve(&settings)),
        Command::Play(args) => Runtime::new()?.block_on(play(&settings, &args)),
        Command::Move(args) => cli::choose::run(&args, settings.memory_mb),
        Command::Solve(args) => cli::solve::run(args, settings.memory_mb),
        Command::Doctor => Runtime::new()?.block_on(doctor::run(&settings)),
        Command::Backup { file } => Runtime::new()?.block_on(back_up(&settings, &file)),
    }
}

async fn serve(settings: &Settings) -> anyhow::Result<()> {
    // Signing in comes first, so that a wrong token leaves the database untouched.
    let account = Account::sign_in(settings.discord()?).await?;
    let app = Arc::new(open(settings).await?);
    let outcome = discord::serve(account, Arc::clone(&app), stop_signal()?).await;
    app.close().await;
    outcome
}

async fn play(settings: &Settings, args: &cli::play::Args) -> anyhow::Result<()> {
    let app = open(settings).await?;
    let outcome = cli::play::run(&app, args, settings.pace()).await;
    app.close().await;
    outcome
}

async fn back_up(settings: &Settings, target: &Path) -> anyhow::Result<()> {
    DatabaseFile::at(&settings.database_url)?.back_up(target).await?;
    println!("Wrote and checked {}", target.display());
    Ok(())
}

async fn open(settings: &Settings) -> anyhow::Result<App> {
    let store = Store::open(&DatabaseFile::at(&settings.database_url)?).await?;
    Ok(App::new(store, start_engine(settings.memory_mb)))
}

/// The engine plays at once, and gets faster when its tables are ready.
fn start_engine(megabytes: u32) -> Arc<Engine> {
    let engine = Arc::new(Engine::new(megabytes, Rules::Standard));
    let (building, started) = (Arc::clone(&engine), Instant::now());
    thread::spawn(move || {
        Rules::VARIANTS.iter().for_each(|&rules| building.build_endgames(rules));
        debug!("the endgame tables were ready after {:.1?}", started.elapsed());
    });
    engine
}

/// Listens from now on, and resolves at Ctrl-C or SIGTERM.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
