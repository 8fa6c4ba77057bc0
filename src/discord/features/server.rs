//! The subcommands of `/mancala-server`, whose answers are all private.

use tracing::warn;

use super::command::Command;
use super::options::{LanguageChoice, SeasonChoice, Within, ZoneName, options};
use super::{Answer, Request};
use crate::app::Result;
use crate::app::server::{daily, seasons, settings};
use crate::chat::{Audience, ChannelId};
use crate::discord::inbound::Person;
use crate::discord::messages::SentMessage;
use crate::discord::rest;
use crate::discord::rest::routes::{self, Route};
use crate::view::server::{self, overview, season};
use crate::view::{Screen, SeasonButton, say};

pub const DAILY: Command<DailyOptions> = Command {
    name: "daily",
    description: || say!("command-daily"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(daily(request, options)),
};

options! {
    struct DailyOptions {
        channel: Option<ChannelId> = say!("option-channel"),
        hour: Option<Within<0, 23>> = say!("option-hour"),
    }
}

async fn daily(request: Request<'_>, options: DailyOptions) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let screen = match (options.channel, options.hour.map(|Within(hour)| hour as u8)) {
        (Some(channel), hour) => {
            let (updated, first_post) = daily::begin(context, caller, channel, hour).await?;
            server::daily::confirmation(&updated, first_post)
        }
        (None, Some(hour)) => {
            overview::hour_was_set(&daily::set_hour(context, caller, hour).await?)
        }
        (None, None) => {
            daily::end(context, caller).await?;
            server::daily::was_ended()
        }
    };
    Ok(Answer::private(screen))
}

pub const NEW_SEASON: Command<()> = Command {
    name: "new-season",
    description: || say!("command-new-season"),
    audience: |()| Audience::Caller,
    handler: |request, ()| Box::pin(new_season(request)),
};

async fn new_season(Request { context, caller, .. }: Request<'_>) -> Result<Answer> {
    let server = seasons::closable(context, caller).await?;
    Ok(Answer::private(season::confirm_closing(server.season)))
}

pub const SEASONS: Command<SeasonsOptions> = Command {
    name: "seasons",
    description: || say!("command-seasons"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(schedule_seasons(request, options)),
};

options! {
    struct SeasonsOptions {
        every: SeasonChoice = say!("option-every"),
        channel: Option<ChannelId> = say!("option-podium-channel"),
    }
}

async fn schedule_seasons(request: Request<'_>, options: SeasonsOptions) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let SeasonChoice(Some(length)) = options.every else {
        let updated = seasons::unschedule(context, caller).await?;
        return Ok(Answer::private(overview::seasons_were_set(&updated)));
    };
    let channel = seasons::podium_channel(context, caller, options.channel).await?;
    let trial = season::trial_post().in_language(request.language_for(Audience::Everyone).await?);
    if let Err(error) = post_and_delete(request, channel, &trial).await {
        return Ok(Answer::unusable_channel(&error));
    }
    let updated = seasons::schedule(context, caller, length, channel).await?;
    Ok(Answer::private(overview::seasons_were_set(&updated)))
}

/// A trial post is the only way to test a channel that an option names, because serenity drops the
/// bot's permissions there from the gateway's events.
async fn post_and_delete(
    Request { outbox, reply, .. }: Request<'_>,
    channel: ChannelId,
    screen: &Screen,
) -> rest::Result<()> {
    let nonce = reply.interaction.to_string();
    let post = |message| routes::post(channel, message, &nonce).with_retries();
    let posted: SentMessage = outbox.send(None, screen, post).await?.parse()?;
    let deletion = Route::Channel(channel, posted.id()).delete().with_retries();
    if let Err(error) = outbox.rest.send(&deletion).await {
        warn!("cannot delete the test post: {error}");
    }
    Ok(())
}

pub const REMOVE_FROM_LEADERBOARDS: Command<RemoveOptions> = Command {
    name: "remove",
    description: || say!("command-remove"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(remove(request, options)),
};

options! {
    struct RemoveOptions {
        member: Person = say!("option-removed"),
    }
}

async fn remove(request: Request<'_>, options: RemoveOptions) -> Result<Answer> {
    let Person { member, .. } = options.member;
    let current = seasons::removable(request.context, request.caller, &member).await?;
    Ok(Answer::private(season::confirm_removal(current, &member)))
}

pub const LANGUAGE: Command<LanguageOptions> = Command {
    name: "language",
    description: || say!("command-language"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(set_language(request, options)),
};

options! {
    struct LanguageOptions {
        language: LanguageChoice = say!("option-language"),
    }
}

async fn set_language(request: Request<'_>, options: LanguageOptions) -> Result<Answer> {
    let LanguageChoice(language) = options.language;
    settings::set_language(request.context, request.caller, language).await?;
    Ok(Answer::private(overview::language_was_set(language)))
}

pub const TIMEZONE: Command<TimezoneOptions> = Command {
    name: "timezone",
    description: || say!("command-timezone"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(set_zone(request, options)),
};

options! {
    struct TimezoneOptions {
        zone: ZoneName = say!("option-zone"),
    }
}

async fn set_zone(request: Request<'_>, options: TimezoneOptions) -> Result<Answer> {
    let ZoneName(name) = options.zone;
    let updated = settings::set_zone(request.context, request.caller, &name).await?;
    Ok(Answer::private(overview::zone_was_set(&updated, request.context.now())))
}

pub const SHOW: Command<()> = Command {
    name: "show",
    description: || say!("command-show"),
    audience: |()| Audience::Caller,
    handler: |request, ()| Box::pin(show(request)),
};

async fn show(Request { context, caller, .. }: Request<'_>) -> Result<Answer> {
    let overview = settings::overview(context, caller).await?;
    Ok(Answer::private(overview::screen(&overview, caller.rights)))
}

pub async fn on_button(request: Request<'_>, button: SeasonButton) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    match button {
        SeasonButton::Close(number) => {
            seasons::close(context, caller, number).await?;
            Ok(Answer::Update(season::was_closed(number)))
        }
        SeasonButton::Remove(number, user) => {
            seasons::remove(context, caller, number, user).await?;
            Ok(Answer::Update(season::was_removed()))
        }
    }
}
