//! A million games copied to PostgreSQL and back, and served from there by HTTP.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::bot_process::BotProcess;
use crate::crowd::Crowd;
use crate::fleet::Fleet;
use crate::harness::{Database, until};
use crate::{OPEN_GAMES, lookups, peak_memory};

pub async fn measure(mut t: BotProcess) {
    let server = Database::on_server().expect("run this through tests/postgres.sh");
    t.kill();
    t.database.execute(include_str!("fill.sql"));
    copy(&t, &server, "to PostgreSQL").await;
    t.sandbox.database = server;
    t.settings.push(("MANCALA_DB_CONNECTIONS", "9"));
    copy(&t, &Database::file(&t.folder.path().join("back.db")), "back to SQLite").await;
    t.database.execute("VACUUM");
    t.database.execute("CHECKPOINT");

    for size in [1, 3] {
        std::fs::remove_file(t.folder.path().join("log")).unwrap();
        let fleet = Fleet::start(&t, size).await;
        for news in ["tiles are ready", "endgame tables were ready"] {
            until(news, || (t.log().matches(news).count() == size).then_some(())).await;
        }
        println!("{size} by HTTP, on that database");
        lookups::measure(&t, size as u64).await;
        let mut crowd = Crowd::start_duels(&t, size as u64 * OPEN_GAMES, OPEN_GAMES).await;
        crowd.processes = fleet.processes.iter().map(|process| process.id()).collect();
        println!("  {}", crowd.tap(&t, 500, 20).await);
        crowd.tap_ever_faster(&t, 750).await;
        t.database.execute("DELETE FROM jobs");
    }
}

async fn copy(t: &BotProcess, target: &Database, whither: &str) {
    let started = Instant::now();
    let mut memory = None;
    let mut process =
        t.mancala().args(["copy", &target.url]).stderr(Stdio::null()).spawn().unwrap();
    while process.try_wait().unwrap().is_none() {
        memory = peak_memory(process.id()).or(memory);
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    assert!(process.wait().unwrap().success());
    println!(
        "Copied {whither} in {:.0?}, with a peak of {}",
        started.elapsed(),
        memory.unwrap_or_default()
    );
}
