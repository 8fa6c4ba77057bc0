//! What each button of `/mancala settings` does.

use crate::app::records::{preferences, privacy};
use crate::app::{Caller, Result};
use crate::discord::delivery::{Answer, Response};
use crate::settings::{Preferences, Style};
use crate::store::Store;
use crate::view::records::{export, settings};
use crate::view::{Screen, Setting};

pub async fn open(store: &Store, caller: &Caller) -> Result<Screen> {
    Ok(settings::screen(preferences::read(store, caller.member.id).await?))
}

pub async fn change(store: &Store, caller: &Caller, setting: Setting) -> Result<Answer> {
    let choice: fn(&mut Preferences) = match setting {
        Setting::EmojiBoard => |chosen| chosen.style = Style::Emoji,
        Setting::TextBoard => |chosen| chosen.style = Style::Text,
        Setting::Mute => |chosen| (chosen.mutes_challenges, chosen.mutes_turns) = (true, true),
        Setting::Unmute => |chosen| (chosen.mutes_challenges, chosen.mutes_turns) = (false, false),
        Setting::MuteChallenges => |chosen| chosen.mutes_challenges = true,
        Setting::UnmuteChallenges => |chosen| chosen.mutes_challenges = false,
        Setting::MuteTurns => |chosen| chosen.mutes_turns = true,
        Setting::UnmuteTurns => |chosen| chosen.mutes_turns = false,
        Setting::Open => return open(store, caller).await.map(Answer::update),
        Setting::Export => {
            return Ok(
                Response::Upload(export::screen(&privacy::export(store, caller).await?)).into()
            );
        }
        Setting::Reset => return Ok(Answer::update(settings::confirm_reset())),
        Setting::Delete => return Ok(Answer::update(settings::confirm_delete())),
        Setting::ConfirmReset => {
            privacy::reset_record(store, caller).await?;
            return Ok(Answer::update(settings::was_reset()));
        }
        Setting::ConfirmDelete => {
            let owed = privacy::delete_data(store, caller).await?;
            return Ok(Answer::update(settings::was_deleted()).owing(owed));
        }
    };
    choose(store, caller, choice).await
}

pub async fn choose(
    store: &Store,
    caller: &Caller,
    choice: impl Fn(&mut Preferences),
) -> Result<Answer> {
    Ok(Answer::update(settings::screen(preferences::choose(store, caller, choice).await?)))
}
