//! What the tests in simulated time, the tests of real processes and the load benchmark share: a
//! fake Discord, the people who use it, and a look into the bot's database.

#![allow(dead_code, unused_imports, reason = "each of the three uses only a part of it")]

pub mod chaos;
mod database;
mod discord;
pub mod tournament;
mod users;

pub use database::{Database, of_test_server};
pub use discord::*;
pub use users::*;
