//! The HTTP endpoint on which interactions arrive, in place of the gateway.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde_json::Value;
use serenity::interactions_endpoint::Verifier;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tracing::info;

use super::{Interaction, OnInteraction, http_server, payload};
use crate::app::WallClock;
use crate::chat::Timestamp;
use crate::discord::metrics::Metrics;

const PING: u64 = 1;
/// How far a signature's timestamp may be from now, in either direction.
const MAX_SIGNATURE_AGE: Duration = Duration::from_mins(5);
/// A tap's payload includes its whole message, and is under a tenth of this size.
const MAX_BODY_BYTES: usize = 256 << 10;
/// Discord abandons a request after this long.
const BODY_TIMEOUT: Duration = Duration::from_secs(3);
/// How long a request waits for its handler. A slow one has deferred by then, within Discord's 3 s.
const CALLBACK_TIMEOUT: Duration = Duration::from_millis(2500);
/// Half of the usual limit on open files.
const MAX_CONNECTIONS: usize = 512;
/// How long `/healthz` fails before the port closes, so that a load balancer has time to notice.
const DRAIN_DELAY: Duration = Duration::from_secs(2);

pub struct Endpoint {
    pub verifier: Verifier,
    pub clock: Arc<WallClock>,
    pub metrics: Metrics,
    pub on_interaction: OnInteraction,
}

pub fn verifier(key: &str) -> anyhow::Result<Verifier> {
    const UNUSABLE: &str = "Discord gave no usable public key for the application";
    let bytes: [u8; 32] = hex::FromHex::from_hex(key).context(UNUSABLE)?;
    Verifier::try_new(bytes).context(UNUSABLE)
}

impl Endpoint {
    /// Serves until `stop` resolves, and then finishes the requests in flight.
    pub async fn run(self, address: SocketAddr, stop: impl Future) -> anyhow::Result<()> {
        let bound = TcpListener::bind(address).await;
        let listener = bound.with_context(|| format!("cannot listen on {address}"))?;
        info!("Taking interactions at http://{}/interactions", listener.local_addr()?);
        self.serve(listener, stop).await;
        Ok(())
    }

    async fn serve(self, listener: TcpListener, stop: impl Future) {
        let metrics = self.metrics.clone();
        // Accept each form of the URL that people enter in the developer portal.
        let routes = Router::new()
            .route("/", post(interact))
            .route("/interactions", post(interact))
            .route("/interactions/", post(interact))
            .route("/healthz", get(health))
            .with_state(Arc::new(self));
        let closing = async {
            stop.await;
            metrics.set_serving(false);
            sleep(DRAIN_DELAY).await;
        };
        metrics.set_serving(true);
        let connections = http_server::serve(listener, routes, MAX_CONNECTIONS, closing).await;
        timeout(CALLBACK_TIMEOUT, connections.shutdown()).await.ok();
    }

    fn is_from_discord(&self, headers: &HeaderMap, body: &[u8]) -> bool {
        let header = |name| headers.get(name)?.to_str().ok();
        let Some(signature) = header("x-signature-ed25519") else { return false };
        let Some(time) = header("x-signature-timestamp") else { return false };
        let Ok(signed_at) = time.parse().map(Timestamp) else { return false };
        let now = self.clock.now();
        let is_recent = (now - MAX_SIGNATURE_AGE..=now + MAX_SIGNATURE_AGE).contains(&signed_at);
        is_recent && self.verifier.verify(signature, time, body).is_ok()
    }
}

/// Handles one request. The answer goes by callback, so the HTTP response is an empty 202.
async fn interact(
    State(endpoint): State<Arc<Endpoint>>,
    request: Request,
) -> Result<Response, StatusCode> {
    let (head, body) = request.into_parts();
    let body = match timeout(BODY_TIMEOUT, axum::body::to_bytes(body, MAX_BODY_BYTES)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return Err(StatusCode::PAYLOAD_TOO_LARGE),
        Err(_) => return Err(StatusCode::REQUEST_TIMEOUT),
    };
    if !endpoint.is_from_discord(&head.headers, &body) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    let json: Value = serde_json::from_slice(&body).map_err(|_| StatusCode::BAD_REQUEST)?;
    if json["type"] == PING {
        return Ok(([(CONTENT_TYPE, "application/json")], r#"{"type":1}"#).into_response());
    }
    let now = endpoint.clock.now();
    let interaction = payload::read(&json, now).ok_or(StatusCode::BAD_REQUEST)?;
    let replayable_until = Some(now + 2 * MAX_SIGNATURE_AGE);
    let handling = (endpoint.on_interaction)(Interaction { replayable_until, ..interaction });
    // The handler is a task of its own, and carries on if this wait runs out.
    timeout(CALLBACK_TIMEOUT, handling).await.ok();
    Ok(StatusCode::ACCEPTED.into_response())
}

async fn health(State(endpoint): State<Arc<Endpoint>>) -> impl IntoResponse {
    endpoint.metrics.health()
}

#[cfg(test)]
mod tests {
    use std::future::pending;
    use std::io::Write;

    use tokio::io::AsyncReadExt;
    use tokio::net::TcpStream;

    use super::*;

    /// All that the endpoint sends, until it hangs up, to a client that stalls after `request`.
    async fn answer_to(request: &str) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        // It is sent before the endpoint runs, since simulated time waits for no socket.
        let mut client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        client.write_all(request.as_bytes()).unwrap();
        client.set_nonblocking(true).unwrap();
        let key = ed25519_dalek::SigningKey::from_bytes(&[1; 32]).verifying_key();
        let endpoint = Endpoint {
            verifier: Verifier::try_new(key.to_bytes()).unwrap(),
            clock: Arc::default(),
            metrics: Metrics::new(&mut Default::default()),
            on_interaction: Arc::new(|_| panic!("nothing was signed")),
        };
        tokio::spawn(endpoint.serve(listener, pending::<()>()));

        let mut answer = String::new();
        let mut client = TcpStream::from_std(client).unwrap();
        client.read_to_string(&mut answer).await.unwrap();
        answer
    }

    #[tokio::test(start_paused = true)]
    async fn a_request_that_is_too_slow_is_refused() {
        assert_eq!(answer_to("POST /inter").await, "");
        let head = "POST /interactions HTTP/1.1\r\nHost: bot\r\nContent-Length: 9\r\n\r\n";
        let answer = answer_to(&format!("{head}{{")).await;
        assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
    }
}
