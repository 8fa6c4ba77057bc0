//! A server's settings. Every command here answers with the manager's page, except `panel`.

use super::command::Command;
use super::options::{LanguageChoice, Within, ZoneName, options};
use super::{Answer, Request};
use crate::app::Result;
use crate::app::server::{daily, settings};
use crate::chat::{Audience, ChannelId, HOURS, Language};
use crate::view::server::overview::{self, News};
use crate::view::server::panel;
use crate::view::{ServerButton, ServerPage, say};

pub const SHOW: Command<()> = Command {
    name: "show",
    description: || say!("command-show"),
    audience: |()| Audience::Caller,
    handler: |request, ()| Box::pin(page(request, ServerPage::Main, None)),
};

pub async fn page(request: Request<'_>, page: ServerPage, news: Option<News>) -> Result<Answer> {
    let overview = settings::overview(request.context, request.caller).await?;
    Ok(request.navigate(overview::screen(page, &overview, request.caller.rights, news)))
}

pub const PANEL: Command<()> = Command {
    name: "panel",
    description: || say!("command-panel"),
    audience: |()| Audience::Everyone,
    handler: |request, ()| Box::pin(async move { post_panel(request) }),
};

fn post_panel(request: Request<'_>) -> Result<Answer> {
    request.caller.managed_server()?;
    Ok(Answer::Say(Audience::Everyone, panel::screen()))
}

pub const DAILY: Command<DailyOptions> = Command {
    name: "daily",
    description: || say!("command-daily"),
    audience: |_| Audience::Caller,
    handler: |request, DailyOptions { channel, hour }| {
        Box::pin(set_daily(request, channel, hour.map(|Within(hour)| hour as u8)))
    },
};

options! {
    struct DailyOptions {
        channel: Option<ChannelId> = say!("option-channel"),
        hour: Option<Within<0, 23>> = say!("option-hour"),
    }
}

async fn set_daily(
    request: Request<'_>,
    channel: Option<ChannelId>,
    hour: Option<u8>,
) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let mut news = None;
    if let Some(channel) = channel {
        news = Some(News::DailyPostBegun(daily::begin(context, caller, channel, hour).await?));
    } else if let Some(hour) = hour {
        daily::set_hour(context, caller, hour).await?;
    }
    page(request, ServerPage::Main, news).await
}

pub const LANGUAGE: Command<LanguageOptions> = Command {
    name: "language",
    description: || say!("command-language"),
    audience: |_| Audience::Caller,
    handler: |request, options| Box::pin(set_language(request, options.language.0)),
};

options! {
    struct LanguageOptions {
        language: LanguageChoice = say!("option-language"),
    }
}

async fn set_language(request: Request<'_>, language: Option<Language>) -> Result<Answer> {
    settings::set_language(request.context, request.caller, language).await?;
    page(request, ServerPage::Main, Some(News::LanguageSet)).await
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
    settings::set_zone(request.context, request.caller, &name).await?;
    page(request, ServerPage::Main, Some(News::ZoneSet(request.context.now()))).await
}

pub async fn on_button(
    request: Request<'_>,
    button: ServerButton,
    selected: Option<ChannelId>,
) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    match button {
        ServerButton::Show(which) => page(request, which, None).await,
        ServerButton::DailyChannel => set_daily(request, selected, None).await,
        // Anyone can forge a private message's ids, so the hour is checked.
        ServerButton::DailyHour(hour) => {
            set_daily(request, None, Some(hour).filter(|hour| HOURS.contains(hour))).await
        }
        ServerButton::StopDaily => {
            daily::end(context, caller).await?;
            page(request, ServerPage::Main, Some(News::DailyPostEnded)).await
        }
        ServerButton::Language(language) => set_language(request, language).await,
        ServerButton::RestrictTournaments(is_restricted) => {
            settings::restrict_tournaments(context, caller, is_restricted).await?;
            page(request, ServerPage::Tournaments, None).await
        }
        ServerButton::PostPanel => post_panel(request),
    }
}
