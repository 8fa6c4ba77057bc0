//! What a host meets: starting, limits, stopping and monitoring.

use std::process::Stdio;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::Value;

use crate::bot_process::BotProcess;
use crate::files::run;
use crate::harness::{ANN, BOB, Channel, Effect, Message, TEST_TIMEOUT, until};

/// Fetches a page from the monitor, at the port that the bot has logged.
async fn monitor(t: &BotProcess, path: &str) -> reqwest::Response {
    let log = t.log();
    let (_, rest) = log.split_once("/metrics on 127.0.0.1:").unwrap();
    let port: String = rest.chars().take_while(char::is_ascii_digit).collect();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    client.get(format!("http://127.0.0.1:{port}/{path}")).send().await.unwrap()
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_is_heard_while_the_commands_wait_to_be_registered() {
    let mut t = BotProcess::unstarted().await;
    t.inject("PUT commands", Effect::RateLimit(TEST_TIMEOUT * 10));
    t.launch();
    t.faults_were_applied().await;
    t.stop("TERM").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_finishes_the_computers_turn_and_leaves_one_file() {
    for signal in ["TERM", "INT"] {
        let mut t = BotProcess::with(&[("MANCALA_PACE_MS", "200")]).await;
        let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
        t.stop(signal).await;
        assert!(t.current(&waiting).is_settled());
        assert!(!t.file().with_extension("db-wal").exists());
    }
}

#[tokio::test]
async fn health_metrics_and_json_logs_are_there_on_request() {
    let t = BotProcess::with(&[("MANCALA_MONITOR", "0"), ("MANCALA_LOG_FORMAT", "json")]).await;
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

    // The first pruning is due at the start.
    t.idle().await;
    let metrics = monitor(&t, "metrics").await.text().await.unwrap();
    assert!(metrics.contains("mancala_interactions_total{outcome=\"answered\"} 1"), "{metrics}");
    assert!(metrics.contains("mancala_owed_work 0\n"), "{metrics}");

    let board = t.run(&ANN.at(Channel::HIDDEN), "play").await;
    t.idle().await;
    t.inject("PATCH", Effect::RateLimit(Duration::from_hours(1)));
    t.press(ANN, &board, "A").await;
    t.logs("retrying").await;
    t.wait(Duration::from_secs(500)).await;
    let metrics = monitor(&t, "metrics").await.text().await.unwrap();
    assert!(
        metrics.contains("mancala_owed_work 1\n") && metrics.contains("oldest_seconds 5"),
        "{metrics}"
    );
    let healthy = async {
        while monitor(&t, "healthz").await.status() != 200 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(TEST_TIMEOUT, healthy).await.unwrap();
}

#[tokio::test]
async fn the_bot_opens_as_many_shards_as_discord_asks_for() {
    let mut t = BotProcess::unstarted().await;
    t.state().shards = 2;
    t.start().await;
    t.logs("shard=1").await;
}

#[tokio::test]
async fn the_last_of_the_days_identifies_are_never_used() {
    let mut t = BotProcess::unstarted().await;
    t.state().identifies_left = 20;
    t.launch();
    t.logs("only 20 gateway logins are left today").await;
    assert_eq!(t.state().identifies, 0);
}

#[tokio::test]
async fn a_refusal_to_say_where_the_gateway_is_does_not_end_the_bot() {
    let mut t = BotProcess::unstarted().await;
    t.inject("GET gateway/bot", Effect::Refusal(403, 40333));
    t.launch();
    t.logs("cannot find the gateway: Cloudflare").await;
    t.logs("reconnecting in").await;
}

#[tokio::test]
async fn a_job_that_is_set_aside_is_named_by_the_doctor_and_counted() {
    let t = BotProcess::with(&[("MANCALA_MONITOR", "0")]).await;
    t.database.execute(
        "INSERT INTO jobs (key, kind, job, wanted_at, due_at, faults) VALUES ('new:7', 'new', '{', 0, 0, 4)",
    );
    t.run(ANN, "play").await;
    t.logs("skipped until the next start").await;
    let report = run(t.mancala(), "doctor").await.out;
    assert!(
        report.contains("skipped after repeated failures (1)") && report.contains("new:7"),
        "{report}"
    );
    let metrics = monitor(&t, "metrics").await.text().await.unwrap();
    assert!(metrics.contains("mancala_jobs_set_aside 1\n"), "{metrics}");
}

#[tokio::test]
async fn a_dropped_gateway_is_reconnected() {
    let t = BotProcess::new().await;
    let board = t.run(ANN, "play").await;
    t.state().drop_gateway();
    until("the bot to reconnect", || t.state().is_connected().then_some(())).await;
    t.once(&t.press(ANN, &board, "A").await, Message::is_settled).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_neither_taps_nor_a_stop() {
    let mut t = BotProcess::unstarted().await;
    t.process = Some(t.mancala().stderr(Stdio::piped()).spawn().unwrap());
    until("the bot to connect", || t.state().is_connected().then_some(())).await;
    // A pipe holds 64 KiB, which is some 700 lines.
    for _ in 0..60 {
        join_all([(); 20].map(|()| t.run(ANN, "help"))).await;
    }
    t.stop("TERM").await;
}

#[tokio::test]
async fn the_status_line_names_the_menu() {
    let t = BotProcess::new().await;
    assert_eq!(t.state().status_line.as_deref(), Some("/mancala menu"));
}

#[tokio::test]
async fn the_user_agent_has_the_documented_form() {
    let t = BotProcess::new().await;
    t.run(ANN, "help").await;
    let agent = t.state().user_agent.clone().unwrap();
    let (address, rest) = agent.to_str().unwrap().split_once(", ").unwrap();
    assert!(
        address.starts_with("DiscordBot (https://") && rest.contains(") mancala/"),
        "{agent:?}"
    );
}

#[tokio::test]
async fn the_gateway_is_never_serenitys_fallback() {
    let mut t = BotProcess::unstarted().await;
    // The bot's own request passes, and serenity's fails.
    t.inject("GET gateway/bot", Effect::NoFault);
    t.inject("GET gateway", Effect::Status(500));
    t.start().await;
    assert!(t.state().faults.is_empty());
    assert_eq!(t.run(ANN, "play").await.counts(), [4; 6]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_review_holds_up_no_stop_and_is_finished_by_the_next_start() {
    let mut t = BotProcess::new().await;
    let board = t.duel(ANN, BOB).await;
    // A game with few stones left is quick to review.
    t.database.execute("UPDATE games SET start = '2,1,2,1,2,1,15/2,1,2,1,2,1,15'");
    let over = t.finish(board, [ANN, BOB]).await;
    t.inject("PATCH", Effect::Delay(TEST_TIMEOUT * 10));
    let review = t.press(ANN, &over, "Review").await;
    t.faults_were_applied().await;
    t.stop("TERM").await;
    assert!(!t.log().contains("left for the next start") && t.current(&review).file.is_none());
    t.start().await;
    t.once(&review, |review| review.file.is_some()).await;
}

#[tokio::test]
async fn a_second_process_stands_by_and_takes_over() {
    let mut t = BotProcess::new().await;
    let board = t.duel(ANN, BOB).await;
    let mut first = t.process.take().unwrap();
    t.launch();
    t.logs("Standing by").await;
    let board = t.press(ANN, &board, "C").await;
    assert_eq!(t.state().identifies, 1);

    first.kill().unwrap();
    first.wait().unwrap();
    until("the second to connect", || (t.state().identifies == 2).then_some(())).await;
    assert_eq!(t.press(ANN, &board, "F").await.counts(), [5, 5, 5, 5, 4, 4]);
}

#[tokio::test]
async fn a_database_that_takes_no_write_as_a_turn_begins_is_waited_for() {
    let mut t = BotProcess::new().await;
    let standby = t.logging_mancala().spawn().unwrap();
    t.logs("Standing by").await;
    let unlock = t.database.lock().await;
    t.kill();
    t.process = Some(standby);
    t.logs("Waiting for the database").await;
    unlock.await;
    until("the standby to connect", || (t.state().identifies == 2).then_some(())).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "it takes seconds, so CI runs it"]
async fn under_ulimit_the_tables_shrink_and_the_bot_plays() {
    for flag in ["-d", "-v"] {
        let mut t = BotProcess::on_file().await;
        let script = format!("ulimit {flag} 262144 && exec '{}'", t.binary.display());
        t.binary = "sh".into();
        let mut shell = t.logging_mancala();
        shell.env_remove("MANCALA_MEMORY_MB").args(["-c", &script]);
        t.process = Some(shell.spawn().unwrap());
        t.logs("tables are limited to").await;
        t.logs("Connected").await;
        t.logs("endgame tables were ready").await;
        until("the commands", || t.state().commands.is_array().then_some(())).await;
        t.finish(t.duel(ANN, BOB).await, [ANN, BOB]).await.assert_says("won");
    }
}
