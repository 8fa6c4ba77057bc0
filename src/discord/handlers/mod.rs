//! A command or an intent in, a use case called, an answer out.

mod answer;
mod coach;
mod dispatch;
mod games;
mod reach;
mod records;
mod reviews;
mod router;
mod server;
mod settings;
mod throttle;
mod tournaments;

pub use dispatch::Dispatcher;
