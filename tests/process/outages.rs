//! A database that is not there yet, is cut off, or has nothing to do. `tests/postgres.sh` runs these.

#![cfg(unix)]

use std::time::{Duration, Instant};

use crate::bot_process::BotProcess;
use crate::fleet::{self, Fleet, free_address};
use crate::harness::{ANN, BOB, CAT, Message, chaos, until};
use crate::hosted_postgres::{HostedPostgres, PASSWORD};
use crate::proxy::Proxy;

/// The bot connects through the proxy, and the test connects straight to the server.
async fn proxied(hosted: &HostedPostgres) -> (BotProcess, Proxy) {
    let proxy = Proxy::to(hosted.server).await;
    let mut t = BotProcess::at(hosted.url("")).await;
    t.settings = vec![("DATABASE_URL", hosted.url_through(proxy.address, "").leak())];
    (t, proxy)
}

async fn has_connected(t: &BotProcess, times: usize) {
    until("a connection", || (t.state().identifies == times).then_some(())).await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_start_waits_for_the_database_but_not_for_the_right_password() {
    let hosted = HostedPostgres::new();
    let wrong = BotProcess::at(hosted.url("").replace(PASSWORD, "wrong")).await;
    wrong.assert_is_refused("password authentication failed").await;

    let address = free_address();
    let mut t = BotProcess::at(hosted.url_through(address, "")).await;
    t.launch();
    t.logs("Waiting for the database").await;
    let _link = Proxy::between(address, hosted.server).await;
    has_connected(&t, 1).await;
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_process_that_is_cut_off_in_mid_game_leaves_before_its_standby_begins() {
    // The server may end its sessions at once, as in a failover, or only notice their silence.
    for ends_sessions in [true, false] {
        let hosted = HostedPostgres::new();
        let (mut t, proxy) = proxied(&hosted).await;
        t.state().history = Some(Vec::new());
        t.settings.push(("MANCALA_PACE_MS", "500"));
        t.start().await;
        let sessions = "SELECT CAST(pid AS BIGINT) FROM pg_locks JOIN pg_database ON oid = database
                        WHERE locktype = 'advisory' AND datname = current_database()";
        let holder = hosted.admin.count(sessions);
        let mut standby = t.logging_mancala().env("DATABASE_URL", hosted.url("")).spawn().unwrap();
        t.logs("Standing by").await;
        let duel = t.press(ANN, &t.duel(ANN, BOB).await, "A").await;
        let thinking = t.press(CAT, &t.run(CAT, "play").await, "A").await;

        proxy.cut();
        if ends_sessions {
            hosted
                .admin
                .execute(&format!("DO $$ BEGIN PERFORM pg_terminate_backend({holder}); END $$"));
        }
        t.tap(BOB, &duel, "A").await;
        has_connected(&t, 2).await;
        assert!(!t.state().has_had_two_sessions);
        t.once(&thinking, Message::is_settled).await.assert_says("Relaxed sowed");
        let duel = t.press(BOB, &duel, "B").await;

        proxy.forget_connections();
        until("it to stand by", || (t.log().matches("Standing by").count() == 2).then_some(()))
            .await;
        duel.assert_says("Bob sowed B");
        assert_eq!((t.current(&duel), t.boards().len()), (duel.clone(), 2));
        chaos::assert_nothing_shown_is_lost(&t, &t.database);
        let history = t.state().history.take().unwrap();
        for board in [&duel, &thinking] {
            let sightings = history.iter().filter(|sighting| sighting.message == board.id);
            assert!(sightings.map(|sighting| sighting.state).is_sorted(), "{history:?}");
        }

        fleet::end(&mut standby);
        has_connected(&t, 3).await;
        t.finish(duel, [ANN, BOB]).await;
    }
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn connections_that_the_server_has_closed_cost_no_login_at_the_gateway() {
    let hosted = HostedPostgres::new();
    let t = BotProcess::at(hosted.url("")).await.started().await;
    let holders = "SELECT COALESCE(MAX(CAST(pid AS BIGINT)), 0)
                   FROM pg_locks JOIN pg_database ON oid = database
                   WHERE locktype = 'advisory' AND datname = current_database()";
    let before = hosted.admin.count(holders);
    hosted.admin.execute(&format!(
        "DO $$ BEGIN PERFORM pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{}'; END $$",
        hosted.name
    ));
    until("a new lock", || (![0, before].contains(&hosted.admin.count(holders))).then_some(()))
        .await;
    t.duel(ANN, BOB).await;
    assert!(t.state().identifies == 1 && !t.log().contains("Lost the lock"));
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn a_process_that_listens_gets_past_connections_that_have_gone_silent() {
    let hosted = HostedPostgres::new();
    let (t, proxy) = proxied(&hosted).await;
    let _fleet = Fleet::start(&t, 1).await;
    let board = t.duel(ANN, BOB).await;
    t.idle().await;
    proxy.forget_connections();
    let alive_at = || hosted.admin.count("SELECT alive_at FROM globals");
    let before = alive_at();
    until("a sign of life", || (alive_at() > before).then_some(())).await;
    t.press(ANN, &board, "A").await.assert_says("Ann sowed A");
}

#[tokio::test]
#[ignore = "it needs PostgreSQL"]
async fn an_idle_bot_and_its_standby_ask_less_than_once_a_second() {
    let hosted = HostedPostgres::new();
    let (mut t, proxy) = proxied(&hosted).await;
    t.start().await;
    let mut standby = t.logging_mancala().spawn().unwrap();
    t.logs("Standing by").await;
    t.outage_ends().await;
    t.idle().await;
    tokio::time::sleep(Duration::from_secs(2)).await;

    let began = Instant::now();
    let before = proxy.requests();
    tokio::time::sleep(Duration::from_secs(12)).await;
    let requests = proxy.requests() - before;
    fleet::end(&mut standby);
    assert!((1..=began.elapsed().as_secs()).contains(&requests.into()), "{requests}");
}
