//! Mancala for Discord. Its [`rules`] and [`engine`] can be used without the bot.

mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod coach;
mod discord;
pub mod engine;
mod game;
mod program;
pub mod rules;
mod store;
#[cfg(test)]
mod tests;
mod tournament;
mod view;

pub use program::run;
