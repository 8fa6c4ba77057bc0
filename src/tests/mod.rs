//! The whole bot in simulated time, as people on Discord meet it. [`world::World`] runs it.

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
mod harness;
mod healing;
mod languages;
mod large_board;
mod log;
mod managers;
mod nicknames;
mod oware;
mod payloads;
mod pending_samples;
mod pings;
mod restarts;
mod server;
mod solo;
mod tiles;
mod tournaments;
mod trouble;
mod watch;
mod world;

/// Tests use the binary's allocator, since the system's would take a tenth of their time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
