//! The whole bot in simulated time, as people on Discord meet it. [`simulated_bot::SimulatedBot`] runs it.

mod analysis;
mod backups;
mod bad_rows;
mod calendar;
mod cards;
mod coach;
mod daily;
mod delivery;
mod duels;
mod exports;
mod fair_play;
mod faults;
mod formats;
mod gate;
#[path = "../../tests/harness/mod.rs"]
pub mod harness;
mod languages;
mod large_board;
mod log;
mod managers;
mod menu;
mod menu_walk;
mod mistakes;
mod nicknames;
mod notify;
mod outages;
mod oware;
mod payloads;
mod pending_samples;
mod pings;
mod recovery;
mod restarts;
mod server;
pub mod simulated_bot;
mod solo;
mod tiles;
mod tournaments;
mod watch;

/// Tests use the binary's allocator, since the system's would take a tenth of their time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
