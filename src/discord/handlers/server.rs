//! `/mancala-server`, whose answers are all private.

use super::answer::Answer;
use super::reach;
use crate::app::server::{daily, seasons, settings};
use crate::app::{Caller, Context, Result, languages};
use crate::chat::{ChannelId, UserId, Zone};
use crate::discord::messages::Outbox;
use crate::discord::render::commands::{Command, ServerCommand};
use crate::pending::Reply;
use crate::settings::SeasonLength;
use crate::view::server::{self, overview, season};

pub async fn command(
    context: &Context,
    outbox: &Outbox,
    caller: &Caller,
    command: ServerCommand,
    reply: &Reply,
) -> Result<Answer> {
    let screen = match command {
        ServerCommand::Daily { channel: Some(channel), hour } => {
            let (set, first_post) = daily::begin(context, caller, channel, hour).await?;
            server::daily::confirmation(&set, first_post)
        }
        ServerCommand::Daily { channel: None, hour: Some(hour) } => {
            overview::hour_was_set(&daily::set_hour(context, caller, hour).await?)
        }
        ServerCommand::Daily { channel: None, hour: None } => {
            daily::end(context, caller).await?;
            server::daily::was_ended()
        }
        ServerCommand::NewSeason => {
            let server = seasons::closable(context, caller).await?;
            season::confirm_closing(server.season)
        }
        ServerCommand::Seasons { every: Some(length), channel } => {
            return schedule_seasons(context, outbox, caller, length, channel, reply).await;
        }
        ServerCommand::Seasons { every: None, .. } => {
            overview::seasons_were_set(&seasons::unschedule(context, caller).await?)
        }
        ServerCommand::Remove { member } => {
            let present = seasons::removable(context, caller, &member).await?;
            season::confirm_removal(present, &member)
        }
        ServerCommand::Language(language) => {
            settings::set_language(context, caller, language).await?;
            overview::language_was_set(language)
        }
        ServerCommand::Timezone(name) => {
            let set = settings::set_zone(context, caller, &name.0).await?;
            overview::zone_was_set(&set, context.now())
        }
        ServerCommand::Show => {
            overview::screen(&settings::overview(context, caller).await?, caller.rights)
        }
    };
    Ok(Answer::private(screen))
}

pub fn suggest(typed: Option<&Command>) -> Answer {
    match typed {
        Some(Command::Server(ServerCommand::Timezone(name))) => {
            Answer::Suggest(Zone::suggestions(&name.0))
        }
        _ => Answer::Suggest(Vec::new()),
    }
}

pub async fn close_season(context: &Context, caller: &Caller, number: u32) -> Result<Answer> {
    seasons::close(context, caller, number).await?;
    Ok(Answer::Update(season::was_closed(number)))
}

pub async fn remove(
    context: &Context,
    caller: &Caller,
    number: u32,
    user: UserId,
) -> Result<Answer> {
    seasons::remove(context, caller, number, user).await?;
    Ok(Answer::Update(season::was_removed()))
}

async fn schedule_seasons(
    context: &Context,
    outbox: &Outbox,
    caller: &Caller,
    length: SeasonLength,
    chosen: Option<ChannelId>,
    reply: &Reply,
) -> Result<Answer> {
    let channel = seasons::podium_channel(context, caller, chosen).await?;
    let trial = season::trial_post().in_language(languages::shared(context, caller).await?);
    let nonce = reply.interaction.to_string();
    if let Err(error) = reach::try_posting(outbox, channel, &trial, &nonce).await {
        return Ok(reach::refusal(&error));
    }
    let set = seasons::schedule(context, caller, length, channel).await?;
    Ok(Answer::private(overview::seasons_were_set(&set)))
}
