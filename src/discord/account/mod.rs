//! The bot's account with Discord: signing in, and what the application must have.

mod commands;
mod sign_in;
mod tiles;

pub use sign_in::{Account, WhenDown};
