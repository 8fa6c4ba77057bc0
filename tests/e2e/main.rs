//! The real binary and a real SQLite file, played from outside.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic, as the test itself may")]

mod chaos;
mod coach;
mod command_line;
mod delivery;
mod duels;
mod hosting;
mod layers;
mod restarts;
mod server;
mod sim;
mod solo;
mod table;
mod tiles;
