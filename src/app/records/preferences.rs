//! Reading and changing a user's settings.

use crate::app::change::{Change, until_stored};
use crate::app::{Result, Visit};
use crate::chat::UserId;
use crate::settings::Preferences;
use crate::store::{Store, users};

pub async fn read(store: &Store, user: UserId) -> Result<Preferences> {
    Ok(users::preferences(store, user).await?)
}

pub async fn choose(
    store: &Store,
    visit: &Visit,
    choose: impl Fn(&mut Preferences),
) -> Result<Preferences> {
    until_stored(|| async {
        let mut change = Change::new(store, visit.now);
        change.guard(visit.member.id).await?;
        let mut preferences = read(store, visit.member.id).await?;
        choose(&mut preferences);
        users::save_preferences(&mut change.writes, visit.member.id, preferences);
        change.commit().await?;
        Ok(preferences)
    })
    .await
}
