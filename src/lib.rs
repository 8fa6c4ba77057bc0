//! Mancala for Discord. Its [`rules`] and [`engine`] can be used without the bot.

mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod chat;
mod cli;
mod coach;
mod discord;
pub mod engine;
mod excerpt;
mod game;
mod jobs;
mod pending;
mod program;
mod records;
pub mod rules;
mod settings;
mod store;
#[cfg(test)]
mod tests;
mod tournament;
mod view;

pub use program::run;
