//! Reading and changing a user's settings.

use crate::app::change::{Change, until_stored};
use crate::app::{Caller, Result};
use crate::chat::UserId;
use crate::settings::Preferences;
use crate::store::{Store, users};

pub async fn read(store: &Store, user: UserId) -> Result<Preferences> {
    Ok(users::preferences(store, user).await?)
}

pub async fn choose(
    store: &Store,
    caller: &Caller,
    choose: impl Fn(&mut Preferences),
) -> Result<Preferences> {
    until_stored(|| async {
        let mut change = Change::new(store, caller.now);
        change.guard(caller.member.id).await?;
        let mut preferences = read(store, caller.member.id).await?;
        choose(&mut preferences);
        users::save_preferences(&mut change.writes, caller.member.id, preferences);
        change.commit().await?;
        Ok(preferences)
    })
    .await
}
