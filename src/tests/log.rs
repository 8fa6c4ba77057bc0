//! Keeps what the bot logs. Each test has its own thread, and so its own log.

use std::cell::RefCell;
use std::io::{self, Write};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

thread_local! {
    static LOG: RefCell<String> = const { RefCell::new(String::new()) };
}

struct Writer;

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOG.with_borrow_mut(|log| log.push_str(&String::from_utf8_lossy(bytes)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn begin() {
    let lines = tracing_subscriber::fmt::layer().with_writer(|| Writer).with_ansi(false);
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::TRACE);
    // Only the first test to get here needs to succeed.
    tracing_subscriber::registry().with(own).with(lines.without_time()).try_init().ok();
    LOG.with_borrow_mut(String::clear);
}

pub fn text() -> String {
    LOG.with_borrow(String::clone)
}

pub fn contains(words: &str) -> bool {
    LOG.with_borrow(|log| log.contains(words))
}
