//! The bot's account with Discord: signing in, and checking how it is set up.

use anyhow::{Context, anyhow, ensure};
use reqwest::StatusCode;
use serenity::all::{Command, CommandId, CurrentApplicationInfo, CurrentUser, Permissions};

use super::rest::{self, Rest};
use super::tiles::Uploaded;
use super::{Config, registry, routes};
use crate::view::art::Sprite;

pub struct Account {
    pub(super) config: Config,
    pub(super) rest: Rest,
    pub(super) user: CurrentUser,
    pub(super) application: CurrentApplicationInfo,
}

impl Account {
    /// Changes nothing, on Discord or here.
    pub async fn sign_in(config: Config) -> anyhow::Result<Self> {
        let rest = Rest::new(&config)?;
        let user = rest.fetch(&routes::bot_user()).await.map_err(explain)?;
        let application = rest.fetch(&routes::application()).await.map_err(explain)?;
        Ok(Self { config, rest, user, application })
    }

    pub fn name(&self) -> &str {
        &self.user.name
    }

    pub fn invite_link(&self) -> String {
        // Answering interactions needs no permission. Editing a board later needs its channel in view.
        let (id, permissions) = (self.application.id, Permissions::VIEW_CHANNEL.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }

    /// Returns the id of `/mancala`.
    pub(super) async fn register_commands(&self) -> anyhow::Result<CommandId> {
        let request = routes::set_commands(self.application.id, &registry::commands());
        let commands: Vec<Command> =
            self.rest.fetch(&request).await.context("cannot register the commands")?;
        let root = commands.iter().find(|command| command.name == registry::ROOT);
        Ok(root.context("Discord did not register the commands")?.id)
    }

    pub fn check_application(&self) -> anyhow::Result<String> {
        ensure!(
            self.application.interactions_endpoint_url.as_deref().is_none_or(str::is_empty),
            "Discord sends interactions to a web address instead of to the bot. Clear Interactions Endpoint URL on the portal's General Information page"
        );
        ensure!(
            !self.application.bot_require_code_grant,
            "invite links cannot work. Turn off Requires OAuth2 Code Grant on the portal's Bot page"
        );
        let contexts = &self.application.integration_types_config;
        ensure!(
            contexts.is_empty()
                || registry::INSTALLS.iter().all(|install| contexts.contains_key(install)),
            "the commands need both Guild Install and User Install. Tick them on the portal's Installation page"
        );
        Ok(format!("invite it with {}", self.invite_link()))
    }

    pub async fn check_commands(&self) -> anyhow::Result<String> {
        let registered: Vec<Command> =
            self.rest.fetch(&routes::commands(self.application.id)).await?;
        let wanted = serde_json::json!(registry::commands());
        ensure!(
            registry::outline(&serde_json::json!(registered)) == registry::outline(&wanted),
            "they are missing or from another release. Start the bot, which registers them"
        );
        Ok("registered".to_owned())
    }

    pub async fn check_tiles(&self) -> anyhow::Result<String> {
        let (uploaded, all): (Uploaded, _) =
            (self.rest.fetch(&routes::emoji(self.application.id)).await?, Sprite::all());
        let present = all.iter().filter(|&&sprite| uploaded.id_of(sprite).is_some()).count();
        ensure!(
            present == all.len(),
            "{present} of {} are uploaded, so boards use plain emoji. Leave the bot running to upload the rest; its log says if Discord refuses",
            all.len()
        );
        Ok(format!("all {present} are uploaded"))
    }
}

pub(super) fn explain(error: rest::Error) -> anyhow::Error {
    match error {
        rest::Error::Refused { status: StatusCode::UNAUTHORIZED, .. } => anyhow!(
            "Discord does not accept DISCORD_TOKEN. Press Reset Token on the Bot page at https://discord.com/developers/applications, and use the new one"
        ),
        other => anyhow!(
            "cannot reach Discord. Check the network, and DISCORD_API_URL if it is set: {other}"
        ),
    }
}
