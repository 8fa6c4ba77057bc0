//! A server's seasons, and who is on their leaderboards.

use tracing::warn;

use super::command::Command;
use super::options::{SeasonChoice, options};
use super::server::page;
use super::{Answer, Request};
use crate::app::Result;
use crate::app::server::seasons;
use crate::chat::{Audience, ChannelId, Member};
use crate::discord::inbound::{Person, Tapped};
use crate::discord::messages::SentMessage;
use crate::discord::rest::routes::Route;
use crate::discord::rest::{self, routes};
use crate::settings::SeasonLength;
use crate::view::server::overview::News;
use crate::view::server::season;
use crate::view::{Screen, SeasonButton, ServerPage, say};

pub const NEW_SEASON: Command<()> = Command {
    name: "new-season",
    description: || say!("command-new-season"),
    audience: |()| Audience::Caller,
    handler: |request, ()| Box::pin(ask_to_close(request)),
};

async fn ask_to_close(request: Request<'_>) -> Result<Answer> {
    let server = seasons::closable(request.context, request.caller).await?;
    Ok(request.navigate(season::confirm_closing(server.season)))
}

pub const SEASONS: Command<SeasonsOptions> = Command {
    name: "seasons",
    description: || say!("command-seasons"),
    audience: |_| Audience::Caller,
    handler: |request, SeasonsOptions { every: SeasonChoice(length), channel }| {
        Box::pin(schedule(request, length, channel))
    },
};

options! {
    struct SeasonsOptions {
        every: SeasonChoice = say!("option-every"),
        channel: Option<ChannelId> = say!("option-podium-channel"),
    }
}

async fn schedule(
    request: Request<'_>,
    length: Option<SeasonLength>,
    channel: Option<ChannelId>,
) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    if let Some(length) = length {
        let channel = seasons::podium_channel(context, caller, channel).await?;
        let trial =
            season::trial_post().in_language(request.language_for(Audience::Everyone).await?);
        if let Err(error) = post_and_delete(request, channel, &trial).await {
            return Ok(Answer::unusable_channel(&error));
        }
        seasons::schedule(context, caller, length, channel).await?;
    } else {
        seasons::unschedule(context, caller).await?;
    }
    page(request, ServerPage::Seasons, None).await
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
    handler: |request, options| Box::pin(ask_to_remove(request, options.member.member)),
};

options! {
    struct RemoveOptions {
        member: Person = say!("option-removed"),
    }
}

async fn ask_to_remove(request: Request<'_>, member: Member) -> Result<Answer> {
    let current = seasons::removable(request.context, request.caller, &member).await?;
    Ok(request.navigate(season::confirm_removal(current, &member)))
}

pub async fn on_button(
    request: Request<'_>,
    button: SeasonButton,
    tapped: &Tapped,
) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let news = match button {
        SeasonButton::Schedule(length) => return schedule(request, length, tapped.channel).await,
        SeasonButton::AskToClose => return ask_to_close(request).await,
        SeasonButton::AskToRemove => match &tapped.person {
            Some(person) => return ask_to_remove(request, person.member.clone()).await,
            None => None,
        },
        SeasonButton::Close(number) => {
            seasons::close(context, caller, number).await?;
            Some(News::SeasonClosed(number))
        }
        SeasonButton::Remove(number, user) => {
            seasons::remove(context, caller, number, user).await?;
            Some(News::MemberRemoved)
        }
        SeasonButton::Restore(number, user) => {
            seasons::restore(context, caller, number, user).await?;
            Some(News::MemberRestored)
        }
    };
    page(request, ServerPage::Seasons, news).await
}
