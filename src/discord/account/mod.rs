//! The bot's account with Discord: signing in, and registering the commands.

mod checks;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, CommandId, InstallationContext, Permissions, UserId};
use tracing::warn;

use super::render::commands;
use super::rest::{Request, Rest, routes};

/// Answering interactions needs none of these. They let the bot act between taps.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// The type of an Activity's command, which a bulk update may not remove.
const ENTRY_POINT: u64 = 4;

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

/// What to do while Discord cannot be reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenDown {
    Wait,
    Fail,
}

pub struct Account {
    pub(super) rest: Arc<Rest>,
    pub(super) user: User,
    pub(super) application: Application,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    username: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    pub privacy_policy_url: Option<String>,
    pub verify_key: Option<String>,
    interactions_endpoint_url: Option<String>,
    bot_require_code_grant: Option<bool>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

impl Account {
    /// Changes nothing, on Discord or here.
    pub async fn sign_in(rest: Rest, when_down: WhenDown) -> anyhow::Result<Self> {
        let rest = Arc::new(rest);
        let user = fetch(&rest, routes::bot_user, when_down).await?;
        let application = fetch(&rest, routes::application, when_down).await?;
        Ok(Self { rest, user, application })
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

    /// Returns the id of `/mancala`.
    pub(super) async fn register_commands(&self) -> anyhow::Result<CommandId> {
        let rest = &*self.rest;
        let id = self.application.id;
        let register = async {
            let mut wanted: Vec<Value> =
                fetch(rest, || routes::commands(id), WhenDown::Wait).await?;
            wanted.retain(|command| command["type"] == ENTRY_POINT);
            wanted.extend(self.definitions());
            fetch(rest, || routes::set_commands(id, &wanted), WhenDown::Wait).await
        };
        let registered: Vec<Registered> = register.await.context("cannot register the commands")?;
        let root = registered.iter().find(|command| command.name == commands::ROOT);
        Ok(root.context("Discord did not register the commands")?.id)
    }

    fn definitions(&self) -> Vec<Value> {
        commands::definitions(&self.installs()).iter().map(|command| json!(command)).collect()
    }

    /// An application that names none is from before user installs.
    fn installs(&self) -> Vec<InstallationContext> {
        let config = self.application.integration_types_config.as_ref();
        let has = |key| config.is_some_and(|config| config.contains_key(key));
        let guild = (has("0") || !has("1")).then_some(InstallationContext::Guild);
        guild.into_iter().chain(has("1").then_some(InstallationContext::User)).collect()
    }
}

async fn fetch<T: DeserializeOwned>(
    rest: &Rest,
    request: impl Fn() -> Request,
    when_down: WhenDown,
) -> anyhow::Result<T> {
    let mut pause = FIRST_PAUSE;
    loop {
        let error = match rest.fetch(&request()).await {
            Ok(answer) => return Ok(answer),
            Err(error) if error.is_final() || when_down == WhenDown::Fail => {
                return Err(error.with_advice());
            }
            Err(error) => error,
        };
        let wait = pause.max(error.wait().unwrap_or_default());
        warn!("Waiting for Discord, and trying again in {wait:.0?}: {error}");
        tokio::time::sleep(wait).await;
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}
