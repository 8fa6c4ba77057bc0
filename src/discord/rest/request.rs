//! A request that has yet to be sent.

use std::time::Duration;

use reqwest::Method;
use serde::Serialize;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::view::Attachment;

pub(super) const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(15);
/// Room for the usual body, which is a board.
const BOARD_BYTES: usize = 3000;

/// Not `Debug`, because its path may hold an interaction token.
pub struct ApiRequest {
    pub method: Method,
    pub path: String,
    /// JSON.
    pub body: Option<Vec<u8>>,
    pub file: Option<Attachment>,
    /// Routes with an interaction token take no bot token, and are outside the global limit.
    pub as_bot: bool,
    /// Requests with the same name here share a rate limit.
    pub bucket: Option<String>,
    /// Whether it is harmless to send again when it may have landed.
    pub is_idempotent: bool,
    /// Whether to try again after a passing failure. Queued work has its own backoff instead.
    pub has_retries: bool,
    /// Once this is cancelled, the request no longer waits for a rate limit.
    pub preempted: Option<CancellationToken>,
    /// For every wait and try together.
    pub deadline: Instant,
}

impl ApiRequest {
    pub(super) fn new(method: Method, path: String) -> Self {
        Self {
            bucket: Some(format!("{method} {path}")),
            is_idempotent: method != Method::POST,
            method,
            path,
            body: None,
            file: None,
            as_bot: true,
            has_retries: false,
            preempted: None,
            deadline: Instant::now() + TOTAL_TIMEOUT,
        }
    }

    pub fn with_retries(self) -> Self {
        Self { has_retries: true, ..self }
    }

    pub fn preemptible(self, signal: &CancellationToken) -> Self {
        Self { preempted: Some(signal.clone()), ..self }
    }

    pub(super) fn json(self, body: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(BOARD_BYTES);
        serde_json::to_writer(&mut json, body).expect("a body has only strings for keys");
        Self { body: Some(json), ..self }
    }
}
