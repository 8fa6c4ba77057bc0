//! The command line, and the settings that may also come from the environment or `.env`.

use std::env;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use clap::{CommandFactory, Parser};
use reqwest::Url;

use super::{dotenv, logging};
use crate::cli;
use crate::discord::{Credentials, Token};

const NO_TOKEN: &str = "\
no Discord token is set.

To get one, create an application at https://discord.com/developers/applications,
open its Bot page and press Reset Token. Then set DISCORD_TOKEN, in the environment
or in a .env file, and run mancala again.

To play right now with no token, run: mancala play";

/// Mancala for Discord, and for the terminal.
#[derive(Parser)]
#[command(version)]
pub struct Invocation {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run the bot (the default)
    Serve,
    /// Play in this terminal, with no token
    Play(cli::play::Args),
    /// Print the computer's pit for each position on standard input
    Move(cli::choose::Args),
    /// Print the exact value of each position
    Solve(cli::solve::Args),
    /// Check the token, application, commands, tiles and database
    Doctor,
    /// Write a checked copy of the database, even while the bot runs
    Backup {
        /// A file that does not exist yet, or a folder to put a dated file in
        file: PathBuf,
    },
    /// Copy the database into an empty one, of either engine, and check the copy
    Copy {
        /// Such as postgres://user@host/mancala or sqlite://new.db. PGPASSWORD can give the password
        url: String,
    },
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// The bot's token
    #[arg(long, global = true, env = "DISCORD_TOKEN", hide_env_values = true)]
    discord_token: Option<String>,
    /// The database: a SQLite file, created if it is missing, or a postgres:// URL
    #[arg(long, global = true, env = "DATABASE_URL", default_value = "sqlite://mancala.db")]
    #[arg(hide_env_values = true)]
    pub database_url: String,
    /// Another origin for Discord's REST API
    #[arg(long, global = true, env = "DISCORD_API_URL")]
    discord_api_url: Option<Url>,
    /// The pause between the computer's shown sowings; 0 shows only the last
    #[arg(long, global = true, env = "MANCALA_PACE_MS", default_value_t = 900)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=3_600_000))]
    pace_ms: u32,
    /// What the engine's tables may take in all, in megabytes
    #[arg(long, global = true, env = "MANCALA_MEMORY_MB", default_value_t = 160)]
    #[arg(value_parser = clap::value_parser!(u32).range(8..=65_536))]
    pub memory_mb: u32,
    /// One user's limit on taps and commands a second; 0 lifts it
    #[arg(long, global = true, env = "MANCALA_TAPS_PER_SECOND", default_value_t = 10)]
    pub taps_per_second: u32,
    /// Take interactions by HTTP on this loopback port, or on this address and port
    #[arg(long, global = true, env = "MANCALA_LISTEN", value_parser = listening_address)]
    pub listen: Option<SocketAddr>,
    /// Serve /healthz and /metrics on this loopback port, or on this address and port
    #[arg(long, global = true, env = "MANCALA_MONITOR", value_parser = listening_address)]
    pub monitor: Option<SocketAddr>,
    /// How log lines are written
    #[arg(long, global = true, env = "MANCALA_LOG_FORMAT", default_value = "text")]
    pub log_format: logging::Format,
}

impl Invocation {
    /// A flag beats the environment, which beats `.env`.
    pub fn read() -> anyhow::Result<Self> {
        let command = Self::command();
        let names = command.get_arguments().filter_map(|argument| argument.get_env()?.to_str());
        for name in names.chain(["RUST_LOG"]) {
            // Docker passes on the quotes around a value in its `--env-file`.
            if let Some(value) = env::var(name).ok().as_deref().and_then(dotenv::unquoted) {
                set_variable(name, Some(value).filter(|value| !value.is_empty()));
            }
        }
        let settings = dotenv::read()?;
        for (index, dotenv::Setting { name, value }) in settings.iter().enumerate() {
            if env::var_os(name).is_none() {
                set_variable(name, Some(value));
            } else if settings[..index]
                .iter()
                .any(|first| first.name == *name && first.value != *value)
            {
                writeln!(io::stderr(), "mancala: .env sets {name} twice, and the first counts")
                    .ok();
            }
        }
        Ok(Self::parse())
    }
}

impl Settings {
    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.pace_ms.into())
    }

    pub fn credentials(&self) -> anyhow::Result<Credentials> {
        let token = self.discord_token.as_deref().and_then(Token::new).context(NO_TOKEN)?;
        Ok(Credentials { token, api_url: self.discord_api_url.clone() })
    }
}

/// Libraries read the environment too, for a proxy or for colours.
#[allow(unsafe_code, reason = "the standard library has no safe way")]
fn set_variable(name: &str, value: Option<&str>) {
    // SAFETY: settings are read before any thread is started, so nothing else is using it.
    unsafe {
        match value {
            Some(value) => env::set_var(name, value),
            None => env::remove_var(name),
        }
    }
}

fn listening_address(text: &str) -> Result<SocketAddr, &'static str> {
    let on_loopback = text.parse().map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    on_loopback
        .or(text.parse())
        .or(Err("give a port, such as 9100, or an address, such as 0.0.0.0:9100"))
}
