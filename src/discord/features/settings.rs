//! A user's own settings and data.

use super::command::Command;
use super::{Answer, Request};
use crate::app::Result;
use crate::app::records::{preferences, privacy};
use crate::chat::Audience;
use crate::settings::{BoardStyle, Preferences};
use crate::view::records::{export, settings};
use crate::view::{Screen, SettingsButton, say};
use futures_util::TryFutureExt;

pub const SETTINGS: Command<()> = Command {
    name: "settings",
    description: || say!("command-settings"),
    audience: |()| Audience::Caller,
    handler: |request, ()| Box::pin(page(request).map_ok(Answer::private)),
};

pub async fn on_button(request: Request<'_>, button: SettingsButton) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let screen = match button {
        SettingsButton::Open => page(request).await?,
        SettingsButton::EmojiBoard => set(request, |own| own.style = BoardStyle::Emoji).await?,
        SettingsButton::TextBoard => set(request, |own| own.style = BoardStyle::Text).await?,
        SettingsButton::MuteChallenges => set(request, |own| own.mutes_challenges = true).await?,
        SettingsButton::UnmuteChallenges => {
            set(request, |own| own.mutes_challenges = false).await?
        }
        SettingsButton::MuteTurns => set(request, |own| own.mutes_turns = true).await?,
        SettingsButton::UnmuteTurns => set(request, |own| own.mutes_turns = false).await?,
        SettingsButton::AutomaticLanguage => set(request, |own| own.language = None).await?,
        SettingsButton::Language(chosen) => set(request, |own| own.language = Some(chosen)).await?,
        SettingsButton::Export => return Ok(Answer::Upload(export(request).await?)),
        SettingsButton::Reset => settings::confirm_reset(),
        SettingsButton::ConfirmReset => {
            privacy::reset_record(context, caller).await?;
            settings::was_reset()
        }
        SettingsButton::Delete => settings::confirm_delete(),
        SettingsButton::ConfirmDelete => {
            privacy::delete_data(context, caller.member.id).await?;
            settings::was_deleted()
        }
    };
    Ok(Answer::Update(screen))
}

async fn page(Request { context, caller, .. }: Request<'_>) -> Result<Screen> {
    Ok(settings::screen(
        preferences::read(context, caller.member.id).await?,
        caller.manages_server(),
    ))
}

async fn set(request: Request<'_>, change: impl Fn(&mut Preferences)) -> Result<Screen> {
    let chosen = preferences::choose(request.context, request.caller, change).await?;
    Ok(settings::screen(chosen, request.caller.manages_server()))
}

async fn export(Request { context, caller, .. }: Request<'_>) -> Result<Screen> {
    if !export::may_fit(privacy::volume(context, caller.member.id).await?) {
        return Ok(export::too_large());
    }
    Ok(export::screen(&privacy::export(context, caller.member.id).await?))
}
