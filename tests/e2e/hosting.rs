//! What a host meets: starting, limits, stopping and monitoring.

use std::process::Stdio;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::sim::{Channel, Effect, Message};
use crate::table::{ANN, BOB, CAT, PATIENCE, Table, until};

#[tokio::test]
async fn a_locked_database_gets_an_apology_and_leaves_the_game_as_it_was() {
    let t = Table::new().await;
    let board = t.duel(ANN, BOB).await;
    let unlock = t.database.lock().await;
    let tap = t.tap(ANN, &board, "C");
    let command = t.discord.command(CAT, "play", &json!({}));
    let tap = tap.await;
    let command = command.await.unwrap();
    assert_eq!((tap.callback, command.callback), (6, 5));
    t.follow_up(&tap).await.assert_whispers("Sorry");
    t.follow_up(&command).await.assert_whispers("Sorry");

    let stale = json!({"custom_id": format!("1:{}:0:accept", board.state().unwrap().0)});
    assert_eq!(t.discord.tap(BOB, &board, &stale).await.unwrap().callback, 7);
    t.run(ANN, "stats").await.assert_says("Played 0");

    unlock.await;
    assert_eq!(t.press(ANN, &board, "C").await.counts(), [4, 4, 0, 5, 5, 5]);
}

#[tokio::test]
async fn a_flood_from_one_user_is_refused_and_others_play_on() {
    let t = Table::with(&[("MANCALA_TAPS_PER_SECOND", "2")]).await;
    let replies = join_all([(); 30].map(|()| t.run(ANN, "help"))).await;
    assert!(replies.iter().any(|reply| reply.is_private && reply.text.contains("too many taps")));
    assert_eq!(t.run(BOB, "play").await.counts(), [4; 6]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_is_heard_while_the_commands_wait_to_be_registered() {
    let mut t = Table::unstarted().await;
    t.inject("PUT commands", Effect::RateLimit(PATIENCE * 10));
    t.launch();
    t.faults_have_struck().await;
    t.stop("TERM").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_finishes_the_computers_turn_and_leaves_one_file() {
    for signal in ["TERM", "INT"] {
        let mut t = Table::with(&[("MANCALA_PACE_MS", "200")]).await;
        let waiting = t.press(ANN, &t.run(ANN, "play").await, "A").await;
        t.stop(signal).await;
        assert!(t.current(&waiting).is_settled());
        assert!(!t.file().with_extension("db-wal").exists());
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
    assert!(metrics.contains("mancala_owed_work 0\n"), "{metrics}");

    let board = t.run(&ANN.at(Channel::HIDDEN), "play").await;
    t.idle().await;
    t.inject("PATCH", Effect::RateLimit(Duration::from_hours(1)));
    t.press(ANN, &board, "A").await;
    t.logs("trying again").await;
    t.wait(Duration::from_secs(500)).await;
    let metrics = get("metrics").await.unwrap().text().await.unwrap();
    assert!(
        metrics.contains("mancala_owed_work 1\n") && metrics.contains("oldest_seconds 5"),
        "{metrics}"
    );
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

#[tokio::test]
async fn a_start_waits_for_a_discord_that_is_down() {
    let mut t = Table::unstarted().await;
    t.discord.world().is_down = true;
    t.launch();
    t.logs("Waiting for Discord").await;
    t.discord.world().is_down = false;
    until("the bot to connect", || t.discord.world().is_connected().then_some(())).await;
    assert_eq!(t.run(ANN, "play").await.counts(), [4; 6]);
}

#[tokio::test]
async fn a_teams_activity_with_one_install_type_starts_and_says_what_is_lost() {
    let mut t = Table::unstarted().await;
    {
        let world = &mut *t.discord.world();
        world.commands = json!([{"id": "1", "type": 4, "handler": 2, "name": "launch", "description": "Launch"}]);
        world.application["team"] = json!({"members": [{"user": {"id": "1"}}]});
        world.application["guild"] = json!({"id": "100"});
        world.application["integration_types_config"] =
            json!({"0": {"oauth2_install_params": {"scopes": ["new"]}}});
    }
    t.start().await;
    t.logs("User Install is off").await;
    assert_eq!(t.discord.world().commands[0]["handler"], 2);
    assert_eq!(t.run(ANN, "play").await.counts(), [4; 6]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_neither_taps_nor_a_stop() {
    let mut t = Table::unstarted().await;
    t.process = Some(t.mancala().stderr(Stdio::piped()).spawn().unwrap());
    until("the bot to connect", || t.discord.world().is_connected().then_some(())).await;
    // A pipe holds 64 KiB, which is some 700 lines.
    for _ in 0..60 {
        join_all([(); 20].map(|()| t.run(ANN, "help"))).await;
    }
    t.stop("TERM").await;
}
