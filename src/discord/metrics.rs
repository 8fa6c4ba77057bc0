//! The bot's Prometheus metrics, and its health check.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// How an interaction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum InteractionOutcome {
    Answered,
    Refused,
    /// The player got an apology.
    Failed,
    /// The answer could not be delivered to Discord.
    Undelivered,
}

/// Clones share their counts.
#[derive(Clone)]
pub struct Metrics {
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    latency: Histogram,
    connected: Gauge,
    serving: Gauge,
    standing_by: Gauge,
}

impl Metrics {
    pub fn new(registry: &mut Registry) -> Self {
        let interactions = Family::default();
        registry.register("interactions", "Taps and commands, by outcome", interactions.clone());
        let latency = Histogram::new(exponential_buckets(0.002, 2.0, 12));
        registry.register("interaction_seconds", "Time to handle an interaction", latency.clone());
        let connected = gauge(registry, "gateway_connected", "1 while every shard is connected");
        let serving = gauge(registry, "serving", "1 while the gateway or the endpoint is up");
        let standing_by = gauge(registry, "standing_by", "1 while waiting to take over");
        Self { interactions, latency, connected, serving, standing_by }
    }

    /// The response to `/healthz`. A standby counts as healthy, because a platform stops the old
    /// process only once the new one is healthy.
    pub fn health(&self) -> (StatusCode, &'static str) {
        if self.serving.get() == 1 {
            (StatusCode::OK, "ok\n")
        } else if self.standing_by.get() == 1 {
            (StatusCode::OK, "standing by\n")
        } else {
            (StatusCode::SERVICE_UNAVAILABLE, "not taking interactions\n")
        }
    }

    pub(super) fn count(&self, outcome: InteractionOutcome, latency: Duration) {
        self.interactions.get_or_create(&[("outcome", outcome.into())]).inc();
        self.latency.observe(latency.as_secs_f64());
    }

    pub fn set_connected(&self, is_connected: bool) {
        self.connected.set(is_connected.into());
        self.set_serving(is_connected);
    }

    pub(super) fn set_serving(&self, is_serving: bool) {
        self.serving.set(is_serving.into());
        self.standing_by.set(0);
    }

    /// Marks the process as a standby, until the gateway or the endpoint reports its state.
    pub fn set_standing_by(&self) {
        self.standing_by.set(1);
    }
}

pub fn gauge(registry: &mut Registry, name: &str, help: &str) -> Gauge {
    let gauge = Gauge::default();
    registry.register(name, help, gauge.clone());
    gauge
}
