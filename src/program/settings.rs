//! The command line, and the settings that may also come from the environment or `.env`.

use std::collections::BTreeSet;
use std::env::{self, VarError};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;
use std::{io, process};

use anyhow::{Context, anyhow, bail};
use clap::builder::BoolishValueParser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};
use reqwest::Url;
use tracing::{Level, warn};

use super::dotenv::{self, Dotenv};
use super::logging::LogFormat;
use super::memory::{self, Workload};
use super::spelling;
use crate::chat::UserId;
use crate::cli;
use crate::discord::{BotToken, Credentials};
use crate::excerpt::excerpt;
use crate::store::{self, Database, PostgresSettings};

const WITHOUT_FLAGS: [&str; 3] = ["RUST_LOG", "PORT", "PGPASSWORD"];

const NO_TOKEN: &str = "\
no Discord token is set.

To get one, create an application at https://discord.com/developers/applications,
open its Bot page and press Reset Token. Then set DISCORD_TOKEN, in the environment
or in a .env file, and run mancala again.

To play right now with no token, run: mancala play";

/// Mancala for Discord, and for the terminal.
#[derive(Parser)]
#[command(version)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Run the bot (the default)
    Serve,
    /// Play in this terminal, with no token
    Play(cli::play::PlayArgs),
    /// Print the computer's pit for each position on standard input
    Move(cli::choose::MoveArgs),
    /// Print the exact value of each position
    Solve(cli::solve::SolveArgs),
    /// Show the best turn in a position, and what each pit is worth
    #[command(visible_alias = "analyze")]
    Analyse(cli::analyse::AnalyseArgs),
    /// Play Oware for another program, by the UCI protocol on standard input and output
    Uci,
    /// Check the token, application, commands, tiles and database
    Doctor,
    /// Write a checked copy of the database, even while the bot runs
    Backup {
        /// A file that does not exist yet, or a folder to put a dated file in
        file: PathBuf,
    },
    /// Replace the database with a backup, and keep what it replaces. Stop the bot first
    Restore {
        /// One of the automatic backups, or a file from the backup command
        file: PathBuf,
    },
    /// Copy the database into an empty one, of either engine, and check the copy
    Copy {
        /// Such as postgres://user@host/mancala or sqlite://new.db. PGPASSWORD can give the password
        url: String,
    },
    /// Print all the data about a user, as JSON
    Export {
        /// The user's Discord id
        #[arg(value_parser = user_id)]
        user: UserId,
    },
    /// Delete a user's data, as their own Delete my data button does
    Forget {
        /// The user's Discord id
        #[arg(value_parser = user_id)]
        user: UserId,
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
    database_url: String,
    /// The folder for a SQLite file's automatic backups, or off [default: backups, beside the file]
    #[arg(long, global = true, env = "MANCALA_BACKUPS", value_parser = backup_folder)]
    backups: Option<BackupFolder>,
    /// For a trial: serve from a SQLite file even where the next deploy deletes it
    #[arg(long, global = true, env = "MANCALA_ALLOW_EPHEMERAL_DISK")]
    #[arg(value_parser = BoolishValueParser::new())]
    pub allow_ephemeral_disk: bool,
    /// The most connections that this process opens to PostgreSQL
    #[arg(long, global = true, env = "MANCALA_DB_CONNECTIONS")]
    #[arg(default_value_t = PostgresSettings::DEFAULT_CONNECTIONS)]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(PostgresSettings::MIN_CONNECTIONS)..=1000))]
    db_connections: u32,
    /// Another origin for Discord's REST API
    #[arg(long, global = true, env = "DISCORD_API_URL")]
    discord_api_url: Option<Url>,
    /// The pause between the computer's moves in one turn; 0 shows only the last
    #[arg(long, global = true, env = "MANCALA_PACE_MS", default_value_t = 900)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=3_600_000))]
    pace_ms: u32,
    /// What the engine's tables may take in all, in megabytes [default: 160, or less to fit the machine]
    #[arg(long, global = true, env = "MANCALA_MEMORY_MB")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(memory::MIN_TABLE_MB)..=65_536))]
    memory_mb: Option<u32>,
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
    pub log_format: LogFormat,
    /// `RUST_LOG`, which has no flag.
    #[arg(skip)]
    pub log_filter: String,
    /// `PORT`, which has no flag. Other programs use that name too, so only the bot reads its value.
    #[arg(skip)]
    port: Option<String>,
    /// `PGPASSWORD`, which has no flag.
    #[arg(skip)]
    database_password: Option<String>,
}

#[derive(Clone)]
enum BackupFolder {
    Default,
    Named(PathBuf),
    Off,
}

impl CommandLine {
    /// Reads the settings. A flag overrides the environment, which overrides `.env`.
    pub fn read(dotenv: &Dotenv, format: LogFormat) -> anyhow::Result<Self> {
        for name in &dotenv.repeated {
            format.warn(&format!(".env sets {} twice, and the first counts", excerpt(name)));
        }
        warn_of_misspelt_names(dotenv, format);
        refuse_names_for_libraries(dotenv)?;
        let mut invocation = match command_with_variables(dotenv)?.try_get_matches() {
            Ok(matches) => Self::from_arg_matches(&matches)?,
            // The help is made without the variables, to show their names and the real defaults.
            Err(error) if error.kind() == ErrorKind::DisplayHelp => {
                Self::from_arg_matches(&command_for_help().get_matches())?
            }
            Err(error) => exit(with_short_quotes(error), format),
        };

        invocation.settings.log_filter = variable("RUST_LOG", dotenv)?.unwrap_or_default();
        invocation.settings.port = variable("PORT", dotenv)?.filter(|port| !port.is_empty());
        // A password in the environment is used unchanged, even if it starts with a quote.
        invocation.settings.database_password =
            env::var("PGPASSWORD").ok().or_else(|| dotenv.values.get("PGPASSWORD").cloned());
        Ok(invocation)
    }
}

impl Settings {
    /// The size of the engine's tables in megabytes, or an error if they cannot fit.
    pub fn table_size(&self, workload: Workload) -> anyhow::Result<u32> {
        memory::table_size(self.memory_mb, workload)
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.pace_ms.into())
    }

    /// The address for a platform's health checks, from `PORT`, unless that port is already served.
    pub fn platform_address(&self) -> anyhow::Result<Option<SocketAddr>> {
        let Some(text) = &self.port else { return Ok(None) };
        let port: u16 = text.trim().parse().ok().with_context(|| {
            format!("PORT is {:?}, and must be a number up to 65535", excerpt(text))
        })?;
        let own = [self.listen, self.monitor].into_iter().flatten().find(|own| own.port() == port);
        let Some(own) = own else { return Ok(Some((Ipv4Addr::UNSPECIFIED, port).into())) };
        if own.ip().is_loopback() {
            warn!(
                "PORT is served only on {own}, which a platform cannot reach. Write 0.0.0.0:{port}"
            );
        }
        Ok(None)
    }

    pub fn database(&self) -> anyhow::Result<Database> {
        let mut database =
            self.database_at(&self.database_url).context("DATABASE_URL is refused")?;
        match &self.backups {
            None | Some(BackupFolder::Default) => {}
            Some(BackupFolder::Named(folder)) => database.set_backup_folder(Some(folder.clone())),
            Some(BackupFolder::Off) => database.set_backup_folder(None),
        }
        Ok(database)
    }

    pub fn database_at(&self, url: &str) -> anyhow::Result<Database> {
        let password = self.database_password.clone();
        Database::new(url, &PostgresSettings { password, connections: self.db_connections })
    }

    pub fn credentials(&self) -> anyhow::Result<Credentials> {
        let token = self.discord_token.as_deref().and_then(BotToken::new).context(NO_TOKEN)?;
        Ok(Credentials { token, api_url: self.discord_api_url.clone() })
    }
}

/// Reads the log format before the other settings, so that their errors are written in it.
pub fn log_format(dotenv: Option<&Dotenv>) -> LogFormat {
    let flags_alone = CommandLine::command().mut_args(|flag| flag.env(None)).ignore_errors(true);
    let from_flag = flags_alone.try_get_matches().ok().and_then(|matches| {
        let is_given = matches.value_source("log_format") == Some(ValueSource::CommandLine);
        matches.get_one("log_format").copied().filter(|_| is_given)
    });
    let from_variable = || {
        let value = variable("MANCALA_LOG_FORMAT", dotenv.unwrap_or(&Dotenv::default()));
        LogFormat::from_str(&value.ok()??, false).ok()
    };
    from_flag.or_else(from_variable).unwrap_or_default()
}

/// Prints clap's error, or the version, and ends with clap's status.
fn exit(error: clap::Error, format: LogFormat) -> ! {
    if format == LogFormat::Text || !error.use_stderr() {
        error.exit();
    }
    format.report(Level::ERROR, error.to_string().trim_end(), io::stderr());
    process::exit(error.exit_code())
}

/// Every subcommand accepts every setting, but its help lists only those that it uses.
fn command_for_help() -> clap::Command {
    let mut command = CommandLine::command();
    // Building copies the settings into each subcommand.
    command.build();
    command.mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        subcommand.mut_args(|flag| {
            let is_unused = flag.is_global_set() && !uses_setting(&name, flag.get_id().as_str());
            flag.hide(is_unused)
        })
    })
}

fn uses_setting(subcommand: &str, setting: &str) -> bool {
    let used: &[&str] = match subcommand {
        "serve" => return true,
        "doctor" => return !["pace_ms", "taps_per_second"].contains(&setting),
        "play" => &["database_url", "backups", "db_connections", "pace_ms", "memory_mb"],
        "move" | "solve" | "analyse" => &["memory_mb"],
        "backup" => &["database_url"],
        "restore" => &["database_url", "backups"],
        "copy" | "export" | "forget" => &["database_url", "backups", "db_connections"],
        _ => &[],
    };
    used.contains(&setting)
}

/// The command line's parser, with each variable that is set as the default of its flag.
fn command_with_variables(dotenv: &Dotenv) -> anyhow::Result<clap::Command> {
    let plain = CommandLine::command();
    let mut command = plain.clone();
    for flag in plain.get_arguments() {
        let Some(name) = flag.get_env() else { continue };
        // Read the variable here, because clap would keep any quotes around its value.
        let mut changed = flag.clone().env(None);
        if let Some(value) = variable(&name.to_string_lossy(), dotenv)? {
            let value: &'static str = value.leak();
            let takes_a_value = flag.get_action().takes_values();
            changed = changed.default_value(value).hide_default_value(takes_a_value);
        }
        command = command.mut_arg(flag.get_id(), |_| changed);
    }
    Ok(command)
}

/// Shortens the input that clap quotes in an error, since it may be long or hold a password.
fn with_short_quotes(mut error: clap::Error) -> clap::Error {
    let quoted =
        [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand];
    for kind in quoted {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && quotable(text) != *text
        {
            error.insert(kind, ContextValue::String(quotable(text)));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

fn quotable(text: &str) -> String {
    match text.split_once("://") {
        Some((scheme, _)) if text.contains(['@', '?']) => format!("{}://…", excerpt(scheme)),
        _ => excerpt(text),
    }
}

/// The value that the environment gives `name`, or else the one in `.env`.
fn variable(name: &str, dotenv: &Dotenv) -> anyhow::Result<Option<String>> {
    let from_file = dotenv.values.get(name).cloned();
    let text = match env::var(name) {
        Ok(text) => text,
        Err(VarError::NotPresent) => return Ok(from_file),
        Err(VarError::NotUnicode(_)) => bail!("{name} in the environment is not in UTF-8"),
    };
    if !dotenv::is_quoted(&text) {
        return Ok(Some(text));
    }
    // Docker passes on the quotes around a value in its `--env-file`.
    let value =
        dotenv::parse_value(&text).map_err(|error| anyhow!("{name} in the environment {error}"))?;
    if value.is_empty() { Ok(from_file) } else { Ok(Some(value.to_owned())) }
}

/// Warns of names that look like misspelt settings. The environment is checked as well as `.env`,
/// since Docker and systemd load files into it.
fn warn_of_misspelt_names(dotenv: &Dotenv, format: LogFormat) {
    let command = CommandLine::command();
    let with_flags = command.get_arguments().filter_map(|flag| flag.get_env()?.to_str());
    let known: Vec<&str> = with_flags.chain(WITHOUT_FLAGS).collect();
    let in_environment = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let names: BTreeSet<String> = in_environment.chain(dotenv.values.keys().cloned()).collect();
    for name in names.iter().filter(|name| !known.contains(&name.as_str())) {
        let ignored = || format!("{} is not a setting, and is ignored", excerpt(name));
        if let Some(meant) = spelling::suggestion(name, &known) {
            format.warn(&format!("{}. Did you mean {meant}?", ignored()));
        } else if name.starts_with(spelling::PREFIX) && dotenv.values.contains_key(name) {
            format.warn(&ignored());
        }
    }
}

/// Refuses variables in `.env` that libraries read only from the environment. Ignoring one could
/// silently turn off TLS, bypass a proxy or select another database.
fn refuse_names_for_libraries(dotenv: &Dotenv) -> anyhow::Result<()> {
    for name in dotenv.values.keys() {
        let is_for_a_library = store::is_postgres_variable(name) || name.ends_with("_PROXY");
        if is_for_a_library && env::var_os(name).is_none() {
            bail!("{} has no effect in .env. Move it to the environment", excerpt(name));
        }
    }
    Ok(())
}

/// Parses `MANCALA_BACKUPS`, where words for yes and no are not taken for folder names.
fn backup_folder(text: &str) -> io::Result<BackupFolder> {
    Ok(match text.trim().to_ascii_lowercase().as_str() {
        "off" | "no" | "none" | "false" | "0" => BackupFolder::Off,
        "on" | "yes" | "true" | "1" | "" => BackupFolder::Default,
        _ => BackupFolder::Named(std::path::absolute(text)?),
    })
}

fn user_id(text: &str) -> Result<UserId, &'static str> {
    let id = text.trim().parse().map(UserId);
    id.map_err(|_| "give a number, which Copy User ID shows in Discord's Developer Mode")
}

fn listening_address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.parse::<u16>() {
        return Ok(SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    }
    text.parse().map_err(|_| "give a port, such as 9100, or an address, such as 0.0.0.0:9100")
}
