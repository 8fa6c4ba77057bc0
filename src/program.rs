//! Wires the layers together for each subcommand.

use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use strum::VariantArray;
use tokio::runtime::Runtime;
use tracing::{debug, info};

use crate::app::App;
use crate::engine::Engine;
use crate::rules::Rules;
use crate::settings::{Command, Invocation, Settings};
use crate::store::Store;
use crate::{cli, discord, logging};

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
    logging::init();
    match command.unwrap_or(Command::Serve) {
        Command::Serve => {
            let config = settings.discord()?;
            with_app(&settings, async |app| serve(app, config).await)
        }
        Command::Play(args) => {
            with_app(&settings, async |app| cli::play::run(&app, &args, settings.pace()).await)
        }
        Command::Move(args) => cli::choose::run(&args, settings.memory_mb),
        Command::Solve(args) => cli::solve::run(args, settings.memory_mb),
    }
}

fn with_app(
    settings: &Settings,
    work: impl AsyncFnOnce(Arc<App>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    Runtime::new()?.block_on(async {
        let store = Store::open(&settings.database_url).await?;
        let app = Arc::new(App::new(store, start_engine(settings.memory_mb)));
        let outcome = work(Arc::clone(&app)).await;
        app.close().await;
        outcome
    })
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

async fn serve(app: Arc<App>, config: discord::Config) -> anyhow::Result<()> {
    tokio::select! {
        outcome = discord::serve(app, config) => outcome,
        signal = tokio::signal::ctrl_c() => {
            info!("Stopping");
            Ok(signal?)
        }
    }
}
