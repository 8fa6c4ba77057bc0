//! Reading and changing a user's settings.

use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Caller, Context, Result};
use crate::chat::UserId;
use crate::game::{Difficulty, GameOptions};
use crate::settings::{PickerChoices, Preferences};
use crate::store::{games, users};

pub async fn read(context: &Context, user: UserId) -> Result<Preferences> {
    Ok(users::preferences(&context.store, user).await?)
}

/// The user's latest choices from the picker. Without any, those that `/mancala play` would make.
pub async fn picker_choices(context: &Context, user: UserId) -> Result<PickerChoices> {
    if let Some(stored) = users::picker_choices(&context.store, user).await? {
        return Ok(stored);
    }
    let options = GameOptions::default();
    let last = games::last_difficulty(&context.store, user, options.rulebook.kind()).await?;
    Ok(PickerChoices { options, difficulty: last.unwrap_or(Difficulty::NEWCOMER_DEFAULT) })
}

pub async fn save_picker_choices(
    context: &Context,
    user: UserId,
    choices: PickerChoices,
) -> Result<()> {
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, user).await?;
        users::save_picker_choices(&mut change.writes, user, choices);
        change.commit().await
    })
    .await
}

pub async fn choose(
    context: &Context,
    caller: &Caller,
    choose: impl Fn(&mut Preferences),
) -> Result<Preferences> {
    retry_on_conflict(|| async {
        let mut change = Change::guarding(context, caller.member.id).await?;
        let mut preferences = read(context, caller.member.id).await?;
        choose(&mut preferences);
        users::save_preferences(&mut change.writes, caller.member.id, preferences);
        change.commit().await?;
        Ok(preferences)
    })
    .await
}
