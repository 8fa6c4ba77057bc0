//! The health checks that a platform makes before it stops the old process.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use crate::bot_process::BotProcess;
use crate::files::run;
use crate::fleet::{self, free_address};
use crate::harness::{TEST_TIMEOUT, until};

/// The HTTP status of `/healthz`, or `None` if nothing is listening.
async fn status(address: SocketAddr, path: &str) -> Option<u16> {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(format!("http://{address}{path}")).send().await.ok()?;
    Some(response.status().as_u16())
}

async fn becomes_healthy(address: SocketAddr) {
    let began = Instant::now();
    while status(address, "/healthz").await != Some(200) {
        assert!(began.elapsed() < TEST_TIMEOUT, "{address} is not healthy");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

fn port_of(address: SocketAddr) -> &'static str {
    address.port().to_string().leak()
}

#[tokio::test]
async fn port_alone_serves_health_and_nothing_else() {
    let address = free_address();
    let t = BotProcess::with(&[("PORT", port_of(address))]).await;
    becomes_healthy(address).await;
    t.logs(&format!("Serving /healthz on 0.0.0.0:{}", address.port())).await;
    for path in ["/", "/metrics", "/interactions"] {
        assert_eq!(status(address, path).await, Some(404));
    }
    let mut command = t.mancala();
    command.env("PORT", "$PORT");
    assert!(run(command, "doctor").await.out.contains("FAULT port: PORT is \"$PORT\""));
}

#[tokio::test]
async fn a_standby_is_healthy_on_port_and_the_monitor_but_not_where_taps_would_come() {
    let t = BotProcess::new().await;
    let [platform, monitor, endpoint] = [(); 3].map(|()| free_address());
    let mut command = t.logging_mancala();
    command.env("PORT", port_of(platform)).env("MANCALA_MONITOR", port_of(monitor));
    let mut standby = command.env("MANCALA_LISTEN", port_of(endpoint)).spawn().unwrap();
    becomes_healthy(platform).await;
    becomes_healthy(monitor).await;
    let answers = [status(monitor, "/metrics").await, status(endpoint, "/healthz").await];
    fleet::end(&mut standby);
    assert_eq!(answers, [Some(200), None]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_standby_with_the_same_ports_takes_them_over() {
    let [platform, monitor] = [(); 2].map(|()| free_address());
    let settings = [("PORT", port_of(platform)), ("MANCALA_MONITOR", port_of(monitor))];
    let mut t = BotProcess::with(&settings).await;
    let standby = t.logging_mancala().spawn().unwrap();
    t.logs("Standing by").await;
    t.stop("TERM").await;
    assert!(!t.log().contains("Lost the lock"));
    t.process = Some(standby);
    until("the standby to connect", || (t.state().identifies == 2).then_some(())).await;
    becomes_healthy(platform).await;
    becomes_healthy(monitor).await;
}

#[tokio::test]
async fn the_endpoint_may_have_the_platforms_port() {
    let address = free_address();
    let mut t = BotProcess::unstarted().await;
    t.settings = vec![("PORT", port_of(address)), ("MANCALA_LISTEN", port_of(address))];
    t.launch();
    becomes_healthy(address).await;
    assert_eq!(status(address, "/interactions").await, Some(405));
}
