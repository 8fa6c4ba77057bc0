//! The bot's account with Discord: signing in, and what the application must have.

mod commands;
mod tiles;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, InstallationContext, Permissions, UserId};
use tracing::warn;

use crate::discord::messages::Outbox;
use crate::discord::rest::{ApiRequest, Error, RestClient, RetryCause, routes};
use crate::view::art::Sprite;

/// The permissions in the invite link. A game works without them, but they let the bot post between
/// taps and show the large board.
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
    /// The default install settings, for an application that is older than user installs.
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
    /// Whether Discord's Add App button installs the commands without adding the bot to the server.
    /// A custom install link cannot be inspected, so it is assumed to be right.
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
    /// Fetches the bot's user and application. Nothing is changed on Discord.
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
            // An application that lists no install types is older than user installs.
            (_, false) => vec![InstallationContext::Guild],
        }
    }
}

/// Sends a request, and retries if `when_down` says to wait. A wrong token fails at once.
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
        warn!("Waiting for Discord, retrying in {wait:.0?}: {error}");
        tokio::time::sleep(wait).await;
        pause = MAX_BACKOFF.min(pause * 2);
    }
}

impl Account {
    /// Checks the portal's settings. `is_listening` means that interactions are to arrive by HTTP.
    pub fn check_application(&self, is_listening: bool) -> anyhow::Result<String> {
        let has_endpoint =
            self.application.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty());
        ensure!(
            is_listening || !has_endpoint,
            "Discord sends interactions to a web address instead of to the gateway. Clear Interactions Endpoint URL on the portal's General Information page, or set MANCALA_LISTEN"
        );
        ensure!(
            has_endpoint || !is_listening,
            "MANCALA_LISTEN is set, but Discord sends interactions to the gateway. While the bot runs, set Interactions Endpoint URL on the portal's General Information page"
        );
        ensure!(
            self.application.bot_require_code_grant != Some(true),
            "invite links cannot work. Turn off Requires OAuth2 Code Grant on the portal's Bot page"
        );
        Ok(format!("invite it with {}", self.invite_link()))
    }

    /// Warnings about settings on the portal's Installation page that limit what players can do.
    pub fn install_warnings(&self) -> Vec<&'static str> {
        let installs = self.installs();
        let mut warnings = Vec::new();
        if !installs.contains(&InstallationContext::User) {
            warnings.push(
                "User Install is off, so nobody can play in DMs with friends or in servers without the bot. It is on the portal's Installation page",
            );
        }
        if !installs.contains(&InstallationContext::Guild) {
            warnings.push(
                "Guild Install is off, so the bot cannot join a server, and reaches a board for only 15 minutes after a tap. It is on the portal's Installation page",
            );
        } else if self.application.installs_without_bot() {
            warnings.push(
                "The default install lacks the bot scope, so a server that uses Add App gets no tournaments, daily post or late pings. Add it on the portal's Installation page, under Default Install Settings for Guild Install",
            );
        }
        warnings
    }

    pub async fn check_commands(&self) -> anyhow::Result<String> {
        ensure!(
            self.are_current(&self.registered_commands().await?),
            "they are missing or from another release. Start the bot, which registers them"
        );
        Ok("registered".to_owned())
    }

    pub async fn check_tiles(&self) -> anyhow::Result<String> {
        let uploaded = self.uploaded_tiles().await?.len();
        let all = Sprite::all().len();
        ensure!(
            uploaded == all,
            "{uploaded} of {all} are uploaded, so some boards use plain emoji. Leave the bot running to upload the rest; its log says if Discord refuses"
        );
        Ok(format!("all {uploaded} are uploaded"))
    }
}
