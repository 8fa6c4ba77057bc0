//! Interactions sent by HTTP, signed as Discord signs them.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use ed25519_dalek::{Signer, SigningKey};
use reqwest::{Certificate, Client, RequestBuilder};
use serde_json::Value;

pub struct Endpoints {
    /// The endpoints' URLs, which are used in turn.
    pub urls: Vec<String>,
    /// How many endpoints each interaction is sent to.
    pub copies: usize,
    client: Client,
    sent: usize,
}

fn key() -> SigningKey {
    SigningKey::from_bytes(&[7; 32])
}

pub fn public_key() -> String {
    hex::encode(key().verifying_key())
}

impl Endpoints {
    /// `certificate` is trusted for any endpoint that uses TLS.
    pub fn new(urls: Vec<String>, certificate: Option<&Path>) -> Self {
        let trusted =
            certificate.map(|path| Certificate::from_pem(&std::fs::read(path).unwrap()).unwrap());
        let client = trusted
            .into_iter()
            .fold(Client::builder().no_proxy(), |client, root| client.add_root_certificate(root));
        Self { urls, copies: 1, client: client.build().unwrap(), sent: 0 }
    }

    /// A request to the next endpoint, signed `age` seconds ago.
    pub fn request(&mut self, body: &Value, age: i64) -> RequestBuilder {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs().cast_signed();
        let time = (now - age).to_string();
        let body = body.to_string();
        let signature = key().sign([&*time, &body].concat().as_bytes());
        self.sent += 1;
        (self.client.post(&self.urls[self.sent % self.urls.len()]))
            .header("x-signature-timestamp", time)
            .header("x-signature-ed25519", hex::encode(signature.to_bytes()))
            .body(body)
    }

    /// Sends the event once, since Discord does not retry.
    pub(super) fn send(&mut self, event: &Value) {
        for _ in 0..self.copies {
            tokio::spawn(self.request(event, 0).send());
        }
    }
}
