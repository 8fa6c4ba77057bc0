//! What a host meets: start-up faults, the doctor, backups, limits, stopping and monitoring.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{Connection, Executor};

use crate::command_line::{Ran, feed};
use crate::sim::{Effect, Message, TOKEN};
use crate::table::{ANN, BOB, CAT, PATIENCE, Table, until};

/// Off this thread, which serves the test Discord.
async fn run(mut command: Command, args: &'static str) -> Ran {
    tokio::task::spawn_blocking(move || {
        feed(command.env("RUST_LOG", "info").args(args.split(' ')), "")
    })
    .await
    .unwrap()
}

async fn start_up_error(t: &Table) -> String {
    let before = fs::read(t.database()).ok();
    let ran = run(t.mancala(), "serve").await;
    assert!(!ran.succeeded && ran.errors.lines().count() == 1, "{}", ran.errors);
    assert!(fs::read(t.database()).ok() == before, "the database was touched");
    ran.errors
}

#[tokio::test]
async fn a_wrong_token_or_folder_ends_start_up_with_one_message() {
    let mut t = Table::unstarted().await;
    for (setting, words) in [
        (("DISCORD_TOKEN", "wrong"), "does not accept DISCORD_TOKEN"),
        (("DATABASE_URL", "sqlite://missing/mancala.db"), "cannot write in the folder missing"),
        (("DATABASE_URL", "postgres://user:secret@localhost/db"), "must name a SQLite file"),
    ] {
        t.settings = vec![setting];
        let error = start_up_error(&t).await;
        assert!(error.contains(words) && !error.contains("secret"), "{error}");
    }
}

#[tokio::test]
async fn a_newer_or_damaged_database_ends_start_up_and_is_left_alone() {
    let mut t = Table::new().await;
    t.kill();
    let mut db = t.connect().await;
    db.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await.unwrap();
    db.close().await.unwrap();
    assert!(start_up_error(&t).await.contains("from a newer release"));

    let mut bytes = fs::read(t.database()).unwrap();
    bytes[8192..16384].fill(0xff);
    for damaged in [&bytes[..], b"not a database at all"] {
        fs::write(t.database(), damaged).unwrap();
        assert!(start_up_error(&t).await.contains("restore a backup"));
    }
}

#[tokio::test]
async fn the_doctor_names_each_fault_until_there_is_none() {
    let mut t = Table::unstarted().await;
    let ran = run(t.mancala(), "doctor").await;
    assert!(!ran.succeeded && !t.database().exists());
    for words in ["ok    token", "FAULT commands", "FAULT tiles: 0 of", "will be created"] {
        assert!(ran.out.contains(words), "{}", ran.out);
    }
    t.discord.world().emoji = Some(BTreeMap::new());
    t.start().await;
    t.logs("tiles are ready").await;
    let ran = run(t.mancala(), "doctor").await;
    assert!(ran.succeeded && ran.out.lines().count() == 5, "{}", ran.out);
}

#[tokio::test]
async fn a_dotenv_saved_on_windows_works() {
    let t = Table::unstarted().await;
    let text = format!("\u{feff}DISCORD_TOKEN = \"Bot {TOKEN} \" \r\nDATABASE_URL=my games.db\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        fs::write(t.folder.path().join(".env"), bytes).unwrap();
        let mut command = t.mancala();
        command.env_remove("DISCORD_TOKEN");
        let out = run(command, "doctor").await.out;
        assert!(out.contains("ok    token") && out.contains("my games.db"), "{out}");
    }
}

#[tokio::test]
async fn a_backup_taken_under_load_restores_to_a_working_bot() {
    let mut t = Table::new().await;
    let kept = t.press(CAT, &t.duel(CAT, BOB).await, "A").await;
    let load = async {
        loop {
            t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await;
        }
    };
    tokio::select! {
        ran = run(t.mancala(), "backup copy.db") => assert!(ran.succeeded, "{}", ran.errors),
        () = load => {}
    }
    assert!(run(t.mancala(), "backup copy.db").await.errors.contains("never overwrites"));

    t.settings = vec![("DATABASE_URL", "sqlite://copy.db")];
    t.restart().await;
    t.finish(kept, [CAT, BOB]).await.assert_says("Bob won 36 to 12.");
}

/// Every released format has a sample here, and each must still open whole.
#[tokio::test]
async fn the_sample_of_format_2_opens_whole() {
    let mut t = Table::unstarted().await;
    fs::write(t.database(), include_bytes!("../data/format-2.sqlite")).unwrap();
    t.start().await;
    let data = t.export(ANN).await;
    let expected: Value = serde_json::from_str(include_str!("../data/format-2.json")).unwrap();
    assert_eq!(data, expected);
    t.run(BOB, "leaderboard").await.assert_says("1 · Bob · 1662?");
    t.finish(t.run(CAT, "resume").await, [ANN, CAT]).await.assert_says("Cat won 36 to 12.");
}

#[tokio::test]
async fn a_locked_database_gets_an_apology_and_leaves_the_game_as_it_was() {
    let t = Table::new().await;
    let board = t.duel(ANN, BOB).await;
    let mut intruder = t.connect().await;
    intruder.execute("BEGIN IMMEDIATE").await.unwrap();
    let (tap, command) = (t.tap(ANN, &board, "C"), t.discord.command(CAT, "play", &json!({})));
    let (tap, command) = (tap.await, command.await.unwrap());
    assert_eq!((tap.callback, command.callback), (6, 5));
    t.follow_up(&tap).await.assert_whispers("Sorry");
    t.follow_up(&command).await.assert_whispers("Sorry");

    intruder.close().await.unwrap();
    assert_eq!(t.press(ANN, &board, "C").await.counts(), [4, 4, 0, 5, 5, 5]);
}

#[tokio::test]
async fn a_refusal_is_not_retried_and_a_server_error_only_a_few_times() {
    let t = Table::new().await;
    for (status, tries) in [(403, 1), (404, 1), (500, 4)] {
        let (before, logged) = (t.requests("PATCH"), t.log().matches("was not shown").count());
        (0..tries).for_each(|_| t.inject("PATCH", Effect::Status(status)));
        t.press(ANN, &t.run(ANN, "play").await, "A").await;
        until("the bot to give up", || {
            (t.log().matches("was not shown").count() > logged).then_some(())
        })
        .await;
        assert_eq!(t.requests("PATCH") - before, tries);
    }
}

#[tokio::test]
async fn a_flood_from_one_user_is_refused_and_others_play_on() {
    let t = Table::with(&[("MANCALA_TAPS_PER_SECOND", "2")]).await;
    let replies = join_all([(); 30].map(|()| t.run(ANN, "help"))).await;
    assert!(replies.iter().any(|reply| reply.is_private && reply.text.contains("too many taps")));
    assert_eq!(t.run(BOB, "play").await.counts(), [4; 6]);
}

#[cfg(unix)]
async fn stop(t: &mut Table, signal: &str) {
    let kill = format!("kill -{signal} {}", t.process().id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(until("the bot to stop", || t.process().try_wait().unwrap()).await.success());
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_is_heard_while_the_commands_wait_to_be_registered() {
    let mut t = Table::unstarted().await;
    t.inject("PUT commands", Effect::RateLimit(PATIENCE * 10));
    t.launch();
    t.faults_have_struck().await;
    stop(&mut t, "TERM").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_finishes_the_computers_turn_and_leaves_one_file() {
    for signal in ["TERM", "INT"] {
        let mut t = Table::with(&[("MANCALA_PACE_MS", "200")]).await;
        let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
        stop(&mut t, signal).await;
        assert!(t.current(&waiting).is_settled());
        assert!(!t.database().with_extension("db-wal").exists());
    }
}

#[tokio::test]
async fn health_metrics_and_json_logs_are_there_on_request() {
    let t = Table::with(&[("MANCALA_MONITOR", "0"), ("MANCALA_LOG_FORMAT", "json")]).await;
    t.run(ANN, "help").await;
    t.logs("latency_ms").await;
    let lines: Vec<Value> =
        t.log().lines().map_while(|line| serde_json::from_str(line).ok()).collect();
    assert!(
        lines
            .iter()
            .any(|line| line["span"]["name"] == "command"
                && line["fields"]["latency_ms"].is_number())
    );

    let port = lines
        .iter()
        .find_map(|line| line["fields"]["message"].as_str()?.split_once("on 127.0.0.1:"))
        .unwrap()
        .1;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = |path| client.get(format!("http://127.0.0.1:{port}/{path}")).send();
    let metrics = get("metrics").await.unwrap().text().await.unwrap();
    assert!(metrics.contains("mancala_interactions_total{outcome=\"answered\"} 1"), "{metrics}");
    let healthy = async { while get("healthz").await.unwrap().status() != 200 {} };
    tokio::time::timeout(PATIENCE, healthy).await.unwrap();
}

#[tokio::test]
async fn the_bot_opens_as_many_shards_as_discord_asks_for() {
    let mut t = Table::unstarted().await;
    t.discord.world().shards = 2;
    t.start().await;
    t.logs("shard=1").await;
}

#[tokio::test]
async fn the_last_of_the_days_identifies_are_never_used() {
    let mut t = Table::unstarted().await;
    t.discord.world().identifies_left = 20;
    t.launch();
    t.logs("only 20 of today's identifies are left").await;
    assert_eq!(t.discord.world().identifies, 0);
}

#[tokio::test]
async fn a_dropped_gateway_is_reconnected() {
    let t = Table::new().await;
    let board = t.run(ANN, "play").await;
    t.discord.world().drop_gateway();
    until("the bot to reconnect", || t.discord.world().is_connected().then_some(())).await;
    t.once(&t.press(ANN, &board, "A").await, Message::is_settled).await;
}
