//! The transport that carries requests to Discord. Tests replace it with a fake Discord.

use std::fmt;
use std::time::Duration;

use anyhow::Context;
use futures_util::future::BoxFuture;
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder, StatusCode, Url};

use super::error::RetryCause;
use super::routes::{ATTEMPT_TIMEOUT, ApiRequest};

const DISCORD: &str = "https://discord.com";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);

pub trait Transport: Send + Sync {
    fn send<'a>(
        &'a self,
        request: &'a ApiRequest,
    ) -> BoxFuture<'a, Result<ApiResponse, RetryCause>>;
}

pub struct ApiResponse {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

#[derive(Clone)]
pub struct Credentials {
    pub token: BotToken,
    /// The origin of the REST API, if it is not Discord's.
    pub api_url: Option<Url>,
}

/// The real transport.
pub struct HttpTransport {
    client: Client,
    base: String,
    authorization: HeaderValue,
}

impl Credentials {
    pub fn client(&self) -> reqwest::Result<Client> {
        // Discord requires the library's URL and version first, and allows anything after them.
        let agent =
            format!("{} mancala/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"));
        let client = Client::builder()
            .user_agent(agent)
            .timeout(ATTEMPT_TIMEOUT)
            .connect_timeout(CONNECT_TIMEOUT);
        match self.api_url {
            // With a custom origin, no proxy or redirect may send the token anywhere else.
            Some(_) => client.no_proxy().redirect(reqwest::redirect::Policy::none()).build(),
            None => client.build(),
        }
    }
}

impl HttpTransport {
    pub fn new(credentials: &Credentials) -> anyhow::Result<Self> {
        let header = format!("Bot {}", credentials.token.reveal());
        let mut authorization = HeaderValue::from_str(&header)
            .context("DISCORD_TOKEN holds a character that no token has")?;
        authorization.set_sensitive(true);
        let origin = credentials.api_url.as_ref().map_or(DISCORD, Url::as_str);
        let base = format!("{}/api/v10", origin.trim_end_matches('/'));
        Ok(Self { client: credentials.client()?, base, authorization })
    }

    fn build(&self, request: &ApiRequest) -> RequestBuilder {
        let url = format!("{}{}", self.base, request.path);
        let mut builder = self.client.request(request.method.clone(), url);
        if request.as_bot {
            builder = builder.header(AUTHORIZATION, self.authorization.clone());
        }
        match (&request.body, &request.file) {
            (Some(body), Some(file)) => {
                let json = Part::text(String::from_utf8_lossy(body).into_owned());
                let file = Part::bytes(file.bytes.clone()).file_name(file.name);
                builder.multipart(Form::new().part("payload_json", json).part("files[0]", file))
            }
            (Some(body), None) => {
                builder.header(CONTENT_TYPE, "application/json").body(body.clone())
            }
            (None, _) => builder,
        }
    }
}

impl Transport for HttpTransport {
    fn send<'a>(
        &'a self,
        request: &'a ApiRequest,
    ) -> BoxFuture<'a, Result<ApiResponse, RetryCause>> {
        Box::pin(async {
            let mut response = self.build(request).send().await?;
            Ok(ApiResponse {
                status: response.status(),
                headers: std::mem::take(response.headers_mut()),
                body: response.bytes().await?.into(),
            })
        })
    }
}

impl From<reqwest::Error> for RetryCause {
    fn from(error: reqwest::Error) -> Self {
        // The URL may hold an interaction's token.
        let error = error.without_url();
        if error.is_connect() { Self::Unsent(error.into()) } else { Self::Unanswered(error.into()) }
    }
}

#[derive(Clone)]
pub struct BotToken(String);

impl BotToken {
    /// Removes the spaces and the `Bot ` prefix that a paste may include. `None` if it is empty.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        let token = text.strip_prefix("Bot ").unwrap_or(text).trim();
        (!token.is_empty()).then(|| Self(token.to_owned()))
    }

    pub(in crate::discord) fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for BotToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}
