//! Reading and changing a user's settings.

use crate::app::change::{Change, retry_on_conflict};
use crate::app::{Caller, Context, Result};
use crate::chat::UserId;
use crate::settings::Preferences;
use crate::store::users;

pub async fn read(context: &Context, user: UserId) -> Result<Preferences> {
    Ok(users::preferences(&context.store, user).await?)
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
