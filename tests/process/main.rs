//! What needs the real binary: signals, locks, sockets, files and the terminal.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod backups;
mod bot_process;
mod command_line;
mod copying;
mod endpoint;
mod files;
mod fleet;
#[path = "../harness/mod.rs"]
mod harness;
mod health;
mod hosted_database;
mod hosted_postgres;
mod hosting;
mod layers;
mod outages;
mod peers;
mod proxy;
mod repository;
mod terminal;
mod user_data;
