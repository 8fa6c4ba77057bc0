//! Wires the layers together for each subcommand.

pub mod bot;
pub mod database;
mod disk;
mod doctor;
mod dotenv;
mod logging;
mod memory;
mod monitor;
mod serve;
mod settings;
mod spelling;
mod wiring;

use std::io::{self, Write};
use std::panic;
use std::process::ExitCode;
use std::sync::Arc;

use logging::LogFormat;
use memory::Workload;
use settings::{CommandLine, Subcommand};
use tokio::runtime::Handle;
use tracing::Level;
use wiring::block_on;

use self::settings::Settings;
use crate::app::{Context, Random, SearchPool, WallClock};
use crate::cli::{self, console};

/// Runs the `mancala` program on this process's arguments and environment, and on `.env`.
pub fn run() -> ExitCode {
    let dotenv = dotenv::read();
    let format = settings::log_format(dotenv.as_ref().ok());
    if format == LogFormat::Json {
        panic::set_hook(Box::new(move |panic| {
            format.report(Level::ERROR, &panic.to_string(), io::stderr());
        }));
    }
    let invocation = match dotenv.and_then(|dotenv| CommandLine::read(&dotenv, format)) {
        Ok(invocation) => invocation,
        Err(error) => return fail(&error, format, io::stderr()),
    };
    let (log, _flushes_when_dropped) =
        logging::init(invocation.settings.log_format, &invocation.settings.log_filter);
    match execute(invocation) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&error, format, log),
    }
}

fn execute(CommandLine { command, settings }: CommandLine) -> anyhow::Result<()> {
    // Only a command that makes Kalah's tables needs the memory for them.
    let tables_if =
        |are_used| if are_used { settings.table_size(Workload::Terminal) } else { Ok(0) };
    match command.unwrap_or(Subcommand::Serve) {
        Subcommand::Serve => block_on(serve::run(&settings)),
        Subcommand::Play(args) => block_on(play(&settings, tables_if(args.uses_tables())?, args)),
        Subcommand::Move(args) => cli::choose::run(&args, tables_if(args.uses_tables())?),
        Subcommand::Solve(args) => cli::solve::run(args, tables_if(true)?),
        Subcommand::Analyse(args) => cli::analyse::run(&args, tables_if(args.uses_tables())?),
        Subcommand::Uci => cli::uci::run(),
        Subcommand::Doctor => block_on(doctor::run(&settings)),
        Subcommand::Copy { url } => block_on(database::copy(&settings, &url)),
        Subcommand::Backup { file } => block_on(database::backup(&settings, file)),
        Subcommand::Restore { file } => block_on(database::restore(&settings, &file)),
        Subcommand::Export { user } => block_on(database::export(&settings, user)),
        Subcommand::Forget { user } => block_on(database::forget(&settings, user)),
    }
}

fn fail(error: &anyhow::Error, format: LogFormat, errors: impl Write) -> ExitCode {
    format.report(Level::ERROR, &format!("{error:#}"), errors);
    ExitCode::FAILURE
}

/// Runs the terminal game, and restores the terminal however the game ends.
async fn play(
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
