//! Mancala for Discord. Its [`rules`] and [`engine`] can be used without the bot.

mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod coach;
mod discord;
mod doctor;
mod dotenv;
pub mod engine;
mod game;
mod logging;
mod program;
pub mod rules;
mod settings;
mod store;
mod view;

pub use program::run;
