//! Finds out who the bot is.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, InstallationContext, Permissions, UserId};
use tracing::warn;

use crate::discord::messages::Outbox;
use crate::discord::rest::{ApiRequest, Error, RestClient, RetryCause, routes};

/// A game can be played with none of these. They let the bot act between taps, and show a large board.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

const INITIAL_BACKOFF: Duration = Duration::from_secs(1);
const MAX_BACKOFF: Duration = Duration::from_secs(30);

/// What to do while Discord cannot be reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenDown {
    Wait,
    Fail,
}

pub struct Account {
    pub rest: Arc<RestClient>,
    pub user: BotUser,
    pub application: Application,
}

#[derive(Deserialize)]
pub struct BotUser {
    pub id: UserId,
    username: Option<String>,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub privacy_policy_url: Option<String>,
    pub verify_key: Option<String>,
    pub(super) interactions_endpoint_url: Option<String>,
    pub(super) bot_require_code_grant: Option<bool>,
    integration_types_config: Option<HashMap<String, Option<InstallSettings>>>,
    /// An application from before user installs has its default install here.
    install_params: Option<InstallParams>,
    custom_install_url: Option<String>,
}

#[derive(Deserialize)]
struct InstallSettings {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Option<Vec<String>>,
}

/// The keys of `integration_types_config`.
const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

impl Application {
    /// Whether the Add App button leaves the bot's own user out of a server. What a custom link
    /// does cannot be known.
    pub(super) fn installs_without_bot(&self) -> bool {
        let config = self.integration_types_config.as_ref();
        let for_guilds = config.and_then(|config| config.get(GUILD_INSTALL)?.as_ref());
        let params = for_guilds.and_then(|settings| settings.oauth2_install_params.as_ref());
        let scopes =
            params.or(self.install_params.as_ref()).and_then(|params| params.scopes.as_ref());
        let has_bot = scopes.is_some_and(|scopes| scopes.iter().any(|scope| scope == "bot"));
        !has_bot && self.custom_install_url.as_ref().is_none_or(String::is_empty)
    }
}

impl Account {
    /// Changes nothing, on Discord or here.
    pub async fn sign_in(rest: RestClient, when_down: WhenDown) -> anyhow::Result<Self> {
        let user = fetch(&rest, routes::bot_user, when_down).await?;
        let application = fetch(&rest, routes::application, when_down).await?;
        Ok(Self { rest: Arc::new(rest), user, application })
    }

    pub fn name(&self) -> &str {
        self.user.username.as_deref().unwrap_or("the bot")
    }

    pub fn invite_link(&self) -> String {
        let id = self.application.id;
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }

    pub fn outbox(&self) -> Outbox {
        Outbox::new(Arc::clone(&self.rest), self.application.id)
    }

    pub(super) fn installs(&self) -> Vec<InstallationContext> {
        let config = self.application.integration_types_config.as_ref();
        let has = |key| config.is_some_and(|config| config.contains_key(key));
        match (has(GUILD_INSTALL), has(USER_INSTALL)) {
            (true, true) => vec![InstallationContext::Guild, InstallationContext::User],
            (false, true) => vec![InstallationContext::User],
            // An application that names none is from before user installs.
            (_, false) => vec![InstallationContext::Guild],
        }
    }
}

/// Only a wrong token ends the wait, since no amount of waiting mends that.
async fn fetch<T: DeserializeOwned>(
    rest: &RestClient,
    request: fn() -> ApiRequest,
    when_down: WhenDown,
) -> anyhow::Result<T> {
    let mut pause = INITIAL_BACKOFF;
    loop {
        let error = match rest.fetch(&request()).await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        if when_down == WhenDown::Fail || matches!(error, Error::Retry(RetryCause::Unauthorized)) {
            return Err(error.with_advice());
        }
        let wait = pause.max(error.retry_after().unwrap_or_default());
        warn!("Waiting for Discord, and trying again in {wait:.0?}: {error}");
        tokio::time::sleep(wait).await;
        pause = MAX_BACKOFF.min(pause * 2);
    }
}
