//! What an operator can watch: `/healthz` and Prometheus `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tracing::info;

/// How an interaction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Answered,
    Refused,
    /// The player got an apology.
    Failed,
    /// Discord did not take the answer.
    Undelivered,
}

pub struct Monitor {
    registry: Registry,
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    latency: Histogram,
    connected: Gauge,
}

impl Monitor {
    pub fn new() -> Self {
        let (interactions, connected) = (Family::default(), Gauge::default());
        let latency = Histogram::new(exponential_buckets(0.002, 2.0, 12));
        let mut registry = Registry::with_prefix("mancala");
        registry.register(
            "interactions",
            "Taps and commands, by outcome",
            Family::clone(&interactions),
        );
        registry.register(
            "interaction_seconds",
            "Time to handle a tap or command",
            latency.clone(),
        );
        registry.register(
            "gateway_connected",
            "1 while every shard is connected",
            Gauge::clone(&connected),
        );
        Self { registry, interactions, latency, connected }
    }

    pub fn count(&self, outcome: Outcome, latency: Duration) {
        self.interactions.get_or_create(&[("outcome", outcome.into())]).inc();
        self.latency.observe(latency.as_secs_f64());
    }

    pub fn set_connected(&self, is_connected: bool) {
        self.connected.set(is_connected.into());
    }

    /// Serves in the background until the process ends.
    pub async fn listen(self: &Arc<Self>, address: SocketAddr) -> anyhow::Result<()> {
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("cannot listen on {address}"))?;
        info!("Serving /healthz and /metrics on {}", listener.local_addr()?);
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
        tokio::spawn(axum::serve(listener, routes.with_state(Arc::clone(self))).into_future());
        Ok(())
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    match monitor.connected.get() {
        0 => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n"),
        _ => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> Result<impl IntoResponse, StatusCode> {
    let mut body = String::new();
    text::encode(&mut body, &monitor.registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], body))
}
