//! Logs go to standard error, filtered by `RUST_LOG`.

use std::io::{self, Write};

use serde_json::json;
use tracing::{Level, Metadata};
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::cli;
use crate::excerpt::excerpt;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

impl LogFormat {
    /// Writes a message directly, when no filter may hide it or the log has not started.
    pub fn report(self, level: Level, message: &str, mut errors: impl Write) {
        let line = match self {
            Self::Text => format!("mancala: {message}\n"),
            Self::Json => {
                let event = json!({
                    "timestamp": format!("{:.6}", jiff::Timestamp::now()),
                    "level": level.as_str(),
                    "fields": {"message": message},
                    "target": env!("CARGO_CRATE_NAME"),
                });
                format!("{event}\n")
            }
        };
        // If this fails, there is nowhere left to say so.
        errors.write_all(line.as_bytes()).ok();
    }

    pub fn warn(self, message: &str) {
        self.report(Level::WARN, message, io::stderr());
    }
}

/// How many lines may wait for a slow reader. More are dropped, so logging never blocks the bot.
const MAX_QUEUED_LINES: usize = 16_384;

/// Starts the log, with `directives` as in `RUST_LOG`. Returns a writer whose output stays in order with the log's lines, and a guard
/// that flushes both when it is dropped.
pub fn init(format: LogFormat, directives: &str) -> (NonBlocking, WorkerGuard) {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(MAX_QUEUED_LINES).finish(io::stderr());
    let lines = tracing_subscriber::fmt::layer().with_writer(writer.clone());
    let lines = match format {
        LogFormat::Text => lines.with_ansi(cli::shows_colour(&io::stderr())).boxed(),
        LogFormat::Json => lines.json().with_span_list(false).boxed(),
    };
    tracing_subscriber::registry()
        .with(filter(directives, format))
        .with(filter_fn(is_free_of_tokens))
        .with(lines)
        .init();
    (writer, guard)
}

/// Parses `directives` such as `debug` or `warn,mancala=debug`.
fn filter(directives: &str, format: LogFormat) -> Targets {
    let usual = Targets::new().with_default(Level::INFO);
    let parts: Vec<&str> =
        directives.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    if parts.is_empty() {
        return usual;
    }
    parts.join(",").parse().unwrap_or_else(|error| {
        format.warn(&format!("RUST_LOG={} is ignored: {error}", excerpt(directives)));
        usual
    })
}

/// Drops libraries' logs below warnings, since those include URLs and gateway frames with tokens.
/// serenity's `ws` warnings are dropped too, since they quote whole events.
fn is_free_of_tokens(metadata: &Metadata<'_>) -> bool {
    let target = metadata.target();
    target.starts_with(env!("CARGO_CRATE_NAME"))
        || (*metadata.level() <= Level::WARN && target != "serenity::gateway::ws")
}
