//! The real binary under load, through the test Discord and a SQLite file with synced commits:
//! `cargo bench --bench load`. The generator shares the machine with the bot.
//!
//! `-- daily` measures the daily post instead, and `-- postgres` the other engine.
//! With `MANCALA_BINARY` it compares this build's taps with that one's.

#![allow(dead_code, unused_imports, reason = "this uses only a part of the test harness")]
#![allow(clippy::unwrap_used, reason = "a benchmark may panic, as a test may")]

mod backup;
#[path = "../../tests/process/bot_process.rs"]
mod bot_process;
mod compare;
mod crowd;
mod daily;
#[path = "../../tests/process/fleet.rs"]
mod fleet;
#[path = "../../tests/harness/mod.rs"]
mod harness;
mod lookups;
mod postgres;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, Instant};

use crowd::Crowd;
use serde_json::json;

use crate::bot_process::{BotProcess, peak_memory};
use crate::harness::Person;

/// A fast allocator for the load generator leaves more of the machine to the bot.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const OPEN_GAMES: u64 = 10_000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if let Ok(other) = std::env::var("MANCALA_BINARY") {
        return compare::measure(other).await;
    }
    let mut t = BotProcess::on_file().await;
    println!("The disk syncs {:.0} writes a second", sync_rate(&t));
    start(&mut t).await;

    if std::env::args().any(|argument| argument == "postgres") {
        return postgres::measure(t).await;
    }

    println!("{OPEN_GAMES} open games");
    let mut crowd = Crowd::start_duels(&t, 0, OPEN_GAMES).await;
    println!("  {}", crowd.tap(&t, 1000, 20).await);

    if std::env::args().any(|argument| argument == "daily") {
        return daily::measure(&t, &mut crowd).await;
    }

    println!("Rising rates");
    crowd.tap_ever_faster(&t, 1250).await;
    println!("  peak memory: {}", peak_memory(t.process().id()).unwrap_or_default());

    for id in 1..=50 {
        let options = json!({"level": "perfect", "first": "opponent", "start": "random"});
        drop(t.command(&Person::new(5_000_000 + id, "Student"), "play", &options));
    }
    println!("With 50 Perfect games thinking\n  {}", crowd.tap(&t, 1000, 4).await);

    t.kill();
    t.database.execute(include_str!("fill.sql"));
    backup::schedule(&t, Duration::from_hours(24));
    let started = Instant::now();
    fs::remove_file(t.folder.path().join("log")).unwrap();
    t.start().await;
    let megabytes = fs::metadata(t.file()).unwrap().len() >> 20;
    println!(
        "With 1,000,000 finished games and 90,000 more open ones ({megabytes} MB, started in {:.1?})",
        started.elapsed()
    );
    t.logs("endgame tables were ready").await;
    lookups::measure(&t, 1).await;
    let mut crowd = Crowd::start_duels(&t, OPEN_GAMES, OPEN_GAMES).await;
    println!("  {}", crowd.tap(&t, 1000, 20).await);
    println!("  peak memory: {}", peak_memory(t.process().id()).unwrap_or_default());

    backup::measure(&mut t, &mut crowd).await;
    println!("  peak memory: {}", peak_memory(t.process().id()).unwrap_or_default());
}

async fn start(t: &mut BotProcess) {
    t.settings = vec![
        ("MANCALA_MEMORY_MB", "160"),
        ("MANCALA_TAPS_PER_SECOND", "10"),
        ("RUST_LOG", "mancala=debug"),
    ];
    t.state().emoji = Some(BTreeMap::new());
    t.start().await;
    t.logs("tiles are ready").await;
    t.logs("endgame tables were ready").await;
}

fn sync_rate(t: &BotProcess) -> f64 {
    const WRITES: u32 = 1000;
    let mut file = File::create(t.folder.path().join("sync")).unwrap();
    let started = Instant::now();
    for _ in 0..WRITES {
        file.write_all(&[0; 4096]).unwrap();
        file.sync_all().unwrap();
    }
    f64::from(WRITES) / started.elapsed().as_secs_f64()
}
