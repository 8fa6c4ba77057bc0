//! The bot: interactions in, screens out. Only this module names serenity.
//!
//! serenity runs the gateway, parses its events and builds request bodies. Requests go through
//! [`rest`] instead of serenity's client, whose limiter lets one game's wait stall every other.

mod boards;
mod buttons;
mod coach;
mod commands;
mod computer;
mod custom_id;
mod dispatch;
mod game_locks;
mod gateway;
mod markdown;
mod message;
mod registry;
mod responder;
mod rest;
mod routes;
#[cfg(test)]
mod screens;
mod settings;
mod tiles;
mod token;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use game_locks::GameLocks;
use markdown::Markdown;
use reqwest::Url;
use rest::Rest;
use serenity::all::{
    ApplicationId, Command, CurrentApplicationInfo, CurrentUser, Permissions, UserId,
};
pub use token::Token;
use tracing::info;

use crate::app::{self, App};
use crate::game::Refusal;

pub struct Config {
    pub token: Token,
    /// The origin of the REST API, if it is not Discord's.
    pub api_url: Option<Url>,
    /// The pause before each of the computer's shown sowings.
    pub pace: Duration,
}

/// What every handler shares.
struct Bot {
    app: Arc<App>,
    rest: Rest,
    application: ApplicationId,
    user: UserId,
    markdown: Markdown,
    locks: GameLocks,
    pace: Duration,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Rest(#[from] rest::Error),
}

type Result<T> = std::result::Result<T, Error>;

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::App(refusal.into())
    }
}

/// Registers the commands, then answers interactions until the gateway fails for good.
pub async fn serve(app: Arc<App>, config: Config) -> anyhow::Result<()> {
    let rest = Rest::new(&config)?;
    let user: CurrentUser =
        rest.fetch(&routes::bot_user()).await.context("cannot sign in to Discord")?;
    let application: CurrentApplicationInfo =
        rest.fetch(&routes::application()).await.context("cannot look up the application")?;
    let commands: Vec<Command> = rest
        .fetch(&routes::set_commands(application.id, &registry::commands()))
        .await
        .context("cannot register the commands")?;
    let command = commands.iter().find(|command| command.name == registry::ROOT);
    let command = command.context("Discord did not register the commands")?;
    info!(
        "Signed in as {}. Invite the bot to a server: {}",
        user.name,
        invite_link(application.id)
    );

    app.note_start(app::now()).await?;
    let bot = Arc::new(Bot {
        app,
        rest,
        application: application.id,
        user: user.id,
        markdown: Markdown::new(command.id),
        locks: GameLocks::default(),
        pace: config.pace,
    });
    tokio::spawn(Arc::clone(&bot).finish_interrupted_turns());
    let uploader = Arc::clone(&bot);
    tokio::spawn(async move { uploader.provide_tiles().await });
    gateway::run(bot, &config).await
}

fn invite_link(application: ApplicationId) -> String {
    // Answering interactions needs no permission. Editing a board later needs its channel in view.
    let permissions = Permissions::VIEW_CHANNEL.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}
