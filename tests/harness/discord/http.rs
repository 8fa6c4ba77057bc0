//! The fake Discord on loopback, for a real process.

use std::net::SocketAddr;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse};
use axum::routing::get;
use axum::serve::ListenerExt;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{Discord, TOKEN, faults, gateway};

impl Discord {
    /// Serves REST and the gateway until the test ends.
    pub async fn listen(&self) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        self.state().gateway_url = format!("ws://{address}/gateway/");
        let routes = Router::new().route("/gateway/", get(gateway::connect)).fallback(serve);
        let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes.with_state(self.clone())).into_future());
        address
    }
}

async fn serve(State(discord): State<Discord>, request: Request) -> impl IntoResponse {
    discord.state().user_agent = request.headers().get("user-agent").cloned();
    let authorization = request.headers().get("authorization");
    let request = faults::Request {
        method: request.method().to_string(),
        path: request.uri().to_string().trim_start_matches("/api/v10").to_owned(),
        has_token: authorization.is_some_and(|given| *given == format!("Bot {TOKEN}")),
        body: read_body(request).await,
    };
    let response = discord.handle(request).await;
    let status = StatusCode::from_u16(response.status).unwrap();
    (status, AppendHeaders(response.headers), axum::body::Body::from(response.body))
}

/// The request's JSON, with an uploaded file added to its entry under `attachments`.
async fn read_body(request: Request) -> Value {
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.unwrap_or_default();
        return serde_json::from_slice(&bytes).unwrap_or_default();
    }
    let mut form = Multipart::from_request(request, &()).await.unwrap();
    let mut part = async |name| {
        let field = form.next_field().await.unwrap().unwrap();
        assert_eq!(field.name(), Some(name));
        field.bytes().await.unwrap()
    };
    let mut body: Value = serde_json::from_slice(&part("payload_json").await).unwrap();
    let message = if body["data"].is_object() { &mut body["data"] } else { &mut body };
    message["attachments"][0]["base64"] = json!(BASE64_STANDARD.encode(part("files[0]").await));
    body
}
