//! What an operator can watch: `/healthz` and Prometheus `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Context as _;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tracing::info;

use crate::app::{Context, queues};
use crate::discord::Metrics;

struct Monitor {
    registry: Registry,
    metrics: Metrics,
    owed: Gauge,
    oldest_owed: Gauge,
    set_aside: Gauge,
    context: Arc<Context>,
}

/// Serves in the background until the process ends.
pub async fn listen(
    address: SocketAddr,
    metrics: Metrics,
    context: Arc<Context>,
) -> anyhow::Result<()> {
    let mut registry = Registry::with_prefix("mancala");
    let owed = Gauge::default();
    let oldest_owed = Gauge::default();
    let set_aside = Gauge::default();
    metrics.register(&mut registry);
    registry.register("owed_work", "Work that is due and not yet done", owed.clone());
    registry.register(
        "owed_work_oldest_seconds",
        "How long the oldest has waited",
        oldest_owed.clone(),
    );
    registry.register("jobs_set_aside", "Jobs and messages that keep failing", set_aside.clone());
    let monitor = Arc::new(Monitor { registry, metrics, owed, oldest_owed, set_aside, context });

    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    info!("Serving /healthz and /metrics on {}", listener.local_addr()?);
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(figures));
    tokio::spawn(axum::serve(listener, routes.with_state(monitor)).into_future());
    Ok(())
}

async fn health(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    monitor.metrics.health()
}

async fn figures(State(monitor): State<Arc<Monitor>>) -> Result<impl IntoResponse, StatusCode> {
    let backlog = queues::backlog(&monitor.context).await;
    let backlog = backlog.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    monitor.owed.set(backlog.count.into());
    monitor.oldest_owed.set(backlog.oldest.as_secs().cast_signed());
    monitor.set_aside.set(backlog.set_aside.len() as i64);
    let mut body = String::new();
    text::encode(&mut body, &monitor.registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], body))
}
