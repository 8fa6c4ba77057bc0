//! Mancala for Discord. Its [`rules`] and [`engine`] can be used without the bot.

mod app;
mod cli;
mod discord;
pub mod engine;
mod game;
mod logging;
mod program;
pub mod rules;
mod settings;
mod store;
mod view;

pub use program::run;
