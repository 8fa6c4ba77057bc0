//! Interactions by HTTP, with one process.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::bot_process::BotProcess;
use crate::fleet::Fleet;
use crate::harness::{ANN, BOB, TEST_TIMEOUT, until};

#[tokio::test]
async fn only_a_recent_request_that_discord_has_signed_is_taken() {
    let t = BotProcess::unstarted().await;
    let _fleet = Fleet::start(&t, 1).await;
    let ping = json!({"type": 1});
    let request = |body, age| t.state().endpoints.as_mut().unwrap().request(body, age);
    assert_eq!(request(&ping, 0).send().await.unwrap().text().await.unwrap(), ping.to_string());
    for (request, status) in [
        (request(&ping, 0).body(r#"{"type": 1}"#), 401),
        (request(&ping, 3600), 401),
        (request(&ping, -3600), 401),
        (request(&json!({"type": 2}), 0), 400),
    ] {
        assert_eq!(request.send().await.unwrap().status(), status);
    }
}

#[tokio::test]
async fn a_request_that_is_unsigned_or_too_large_is_refused() {
    let t = BotProcess::unstarted().await;
    let fleet = Fleet::start(&t, 1).await;
    let head = |length: usize| {
        format!(
            "POST /interactions HTTP/1.1\r\nHost: bot\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n"
        )
    };
    let answer = async |request: String| {
        let mut stream = TcpStream::connect(fleet.addresses[0]).await.unwrap();
        let mut status = [0; 12];
        stream.write_all(request.as_bytes()).await.ok();
        let read =
            tokio::time::timeout(TEST_TIMEOUT, stream.read_exact(&mut status)).await.unwrap();
        read.ok().map(|_| String::from_utf8_lossy(&status[9..]).into_owned())
    };
    let requests = [head(2) + "{}", head(262_145) + &" ".repeat(262_145)];
    let answers = futures_util::future::join_all(requests.map(answer)).await;
    assert_eq!(
        answers.iter().map(Option::as_deref).collect::<Vec<_>>(),
        [Some("401"), Some("413")]
    );
}

#[tokio::test]
async fn a_repeated_interaction_acts_and_is_answered_once() {
    let t = BotProcess::unstarted().await;
    let _fleet = Fleet::start(&t, 1).await;
    t.state().endpoints.as_mut().unwrap().copies = 3;
    t.sow(ANN, &t.duel(ANN, BOB).await, "A").await.assert_says("Ann sowed A");
    t.idle().await;
    assert_eq!(
        (
            t.database.count("SELECT COUNT(*) FROM games"),
            t.requests("callback"),
            t.state().identifies
        ),
        (1, 3, 0)
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_fails_its_health_check_while_it_still_answers() {
    let t = BotProcess::unstarted().await;
    let mut fleet = Fleet::start(&t, 1).await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let url = format!("http://{}/healthz", fleet.addresses[0]);
    assert_eq!(client.get(&url).send().await.unwrap().status(), 200);
    crate::bot_process::send_signal(&fleet.processes[0], "TERM");
    let signalled = Instant::now();
    while client.get(&url).send().await.unwrap().status() != 503 {
        assert!(signalled.elapsed() < TEST_TIMEOUT, "it is still healthy");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
    t.run(ANN, "help").await;
    assert!(until("its end", || fleet.processes[0].try_wait().unwrap()).await.success());
}

#[tokio::test]
async fn interactions_are_taken_at_each_path_that_people_give_the_portal() {
    let t = BotProcess::unstarted().await;
    let fleet = Fleet::start(&t, 1).await;
    for path in ["/", "/interactions/"] {
        let url = format!("http://{}{path}", fleet.addresses[0]);
        t.state().endpoints.as_mut().unwrap().urls = vec![url];
        t.run(ANN, "play").await;
    }
}
