//! What the tests and the load benchmark share: a fake Discord, its users, and a [`Sandbox`].
//!
//! - Use `TestApp` to call the use cases directly, when what Discord shows does not matter.
//! - Use `SimulatedBot` for what a player sees, and for faults, crashes and the passing of time.
//! - Use `BotProcess` only for what needs the real binary: signals, locks, sockets and files.

#![allow(dead_code, unused_imports, reason = "each of the three uses only a part of it")]

pub mod chaos;
mod database;
mod discord;
mod sandbox;
pub mod tournament;
mod users;

pub use database::{BACKLOG, Database, of_test_server};
pub use discord::*;
pub use sandbox::Sandbox;
pub use users::*;
