//! What an operator or a platform can watch: `/healthz` and Prometheus `/metrics`.

use std::future::pending;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::Context as _;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use parking_lot::Mutex;
use prometheus_client::encoding::text;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tracing::{info, warn};

use super::settings::Settings;
use crate::app::{Context, queues};
use crate::discord::inbound::http_server;
use crate::discord::{Metrics, gauge};

const MAX_CONNECTIONS: usize = 128;
const BIND_RETRY_INTERVAL: Duration = Duration::from_millis(500);

pub struct Monitor {
    pub metrics: Metrics,
    registry: Registry,
    pending: Gauge,
    oldest_pending: Gauge,
    skipped: Gauge,
    /// Empty while the process is a standby.
    context: Mutex<Weak<Context>>,
}

impl Monitor {
    /// Serves in the background until the process ends, on the ports that `settings` name.
    pub async fn start(settings: &Settings) -> anyhow::Result<Arc<Self>> {
        let monitor = Arc::new(Self::new());
        let health_alone = Router::new().route("/healthz", get(health));
        if let Some(address) = settings.platform_address()? {
            let routes = health_alone.clone().with_state(Arc::clone(&monitor));
            listen(address, routes, "/healthz").await?;
        }
        if let Some(address) = settings.monitor {
            let routes = health_alone.route("/metrics", get(metrics_page));
            listen(address, routes.with_state(Arc::clone(&monitor)), "/healthz and /metrics")
                .await?;
        }
        Ok(monitor)
    }

    pub fn watch(&self, context: &Arc<Context>) {
        *self.context.lock() = Arc::downgrade(context);
    }

    fn new() -> Self {
        let mut registry = Registry::with_prefix("mancala");
        let metrics = Metrics::new(&mut registry);
        let mut gauge = |name, help| gauge(&mut registry, name, help);
        let pending = gauge("owed_work", "Jobs and messages that are due and still pending");
        let oldest_pending = gauge("owed_work_oldest_seconds", "How long the oldest has waited");
        let skipped = gauge("jobs_set_aside", "Jobs and messages skipped after repeated failures");
        Self { metrics, registry, pending, oldest_pending, skipped, context: Mutex::default() }
    }
}

/// Serves `routes` on `address`. If another process has the port, this binds once it is free.
async fn listen(address: SocketAddr, routes: Router, paths: &'static str) -> anyhow::Result<()> {
    let first_try = match TcpListener::bind(address).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            warn!("{address} is in use, so it serves {paths} only once it is free");
            None
        }
        bound => Some(bound.with_context(|| format!("cannot listen on {address}"))?),
    };
    tokio::spawn(async move {
        let listener = match first_try {
            Some(listener) => listener,
            None => bind_when_free(address).await,
        };
        info!("Serving {paths} on {}", listener.local_addr().unwrap_or(address));
        http_server::serve(listener, routes, MAX_CONNECTIONS, pending()).await;
    });
    Ok(())
}

async fn bind_when_free(address: SocketAddr) -> TcpListener {
    loop {
        tokio::time::sleep(BIND_RETRY_INTERVAL).await;
        if let Ok(listener) = TcpListener::bind(address).await {
            return listener;
        }
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    monitor.metrics.health()
}

async fn metrics_page(
    State(monitor): State<Arc<Monitor>>,
) -> Result<impl IntoResponse, StatusCode> {
    let context = monitor.context.lock().upgrade();
    let backlog = match context {
        Some(context) => queues::backlog(&context).await,
        None => Ok(queues::Backlog::default()),
    };
    let backlog = backlog.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    monitor.pending.set(backlog.count.into());
    monitor.oldest_pending.set(backlog.oldest.as_secs().cast_signed());
    monitor.skipped.set(backlog.skipped.len() as i64);
    let mut body = String::new();
    text::encode(&mut body, &monitor.registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], body))
}
