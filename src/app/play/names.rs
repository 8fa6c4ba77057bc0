//! Keeps a member's name current. Names differ by server, so each server is seen to by itself.

use super::games;
use crate::app::{Caller, Result};
use crate::pending::Work;
use crate::store::{self, Store, Writes, standings};

/// Writes nothing unless the name has changed.
pub async fn refresh(store: &Store, caller: &Caller) -> Result<Vec<Work>> {
    let member = &caller.member;
    let mut owed = Vec::new();
    if let Some(guild) = caller.guild()
        && standings::has_another_name(store, guild, member).await?
    {
        store.commit(Writes::of(|writes| standings::rename(writes, guild, member))).await?;
    }
    for id in store::games::open_under_another_name(store, caller.guild(), member).await? {
        let renamed = games::apply(store, id, caller.now, |game| Ok(game.play.rename(member)));
        owed.extend(renamed.await?.owed);
    }
    Ok(owed)
}
