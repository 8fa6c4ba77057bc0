//! What each button of `/mancala settings` does.

use super::answer::Answer;
use crate::app::records::{preferences, privacy};
use crate::app::{Caller, Context, Result};
use crate::settings::{Preferences, Style};
use crate::view::records::{export, settings};
use crate::view::{Screen, Setting};

pub async fn open(context: &Context, caller: &Caller) -> Result<Screen> {
    Ok(settings::screen(preferences::read(context, caller.member.id).await?))
}

pub async fn change(context: &Context, caller: &Caller, setting: Setting) -> Result<Answer> {
    let choice: fn(&mut Preferences) = match setting {
        Setting::EmojiBoard => |chosen| chosen.style = Style::Emoji,
        Setting::TextBoard => |chosen| chosen.style = Style::Text,
        Setting::Mute => |chosen| {
            chosen.mutes_challenges = true;
            chosen.mutes_turns = true;
        },
        Setting::Unmute => |chosen| {
            chosen.mutes_challenges = false;
            chosen.mutes_turns = false;
        },
        Setting::MuteChallenges => |chosen| chosen.mutes_challenges = true,
        Setting::UnmuteChallenges => |chosen| chosen.mutes_challenges = false,
        Setting::MuteTurns => |chosen| chosen.mutes_turns = true,
        Setting::UnmuteTurns => |chosen| chosen.mutes_turns = false,
        Setting::Open => return Ok(Answer::Update(open(context, caller).await?)),
        Setting::Export => return Ok(Answer::Upload(export(context, caller).await?)),
        Setting::Reset => return Ok(Answer::Update(settings::confirm_reset())),
        Setting::Delete => return Ok(Answer::Update(settings::confirm_delete())),
        Setting::ConfirmReset => {
            privacy::reset_record(context, caller).await?;
            return Ok(Answer::Update(settings::was_reset()));
        }
        Setting::ConfirmDelete => {
            privacy::delete_data(context, caller.member.id).await?;
            return Ok(Answer::Update(settings::was_deleted()));
        }
    };
    choose(context, caller, choice).await
}

pub async fn choose(
    context: &Context,
    caller: &Caller,
    choice: impl Fn(&mut Preferences),
) -> Result<Answer> {
    let chosen = preferences::choose(context, caller, choice).await?;
    Ok(Answer::Update(settings::screen(chosen)))
}

async fn export(context: &Context, caller: &Caller) -> Result<Screen> {
    if !export::may_fit(privacy::volume(context, caller.member.id).await?) {
        return Ok(export::too_large());
    }
    Ok(export::screen(&privacy::export(context, caller.member.id).await?))
}
