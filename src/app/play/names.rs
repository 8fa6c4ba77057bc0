//! Keeps a member's name current. Names differ by server, so each server is seen to by itself.

use super::games;
use crate::app::{Caller, Context, Result};
use crate::store::{self, standings};

/// Writes nothing unless the name has changed.
pub async fn refresh_name(context: &Context, caller: &Caller) -> Result<()> {
    let store = &context.store;
    let member = &caller.member;
    if let Some(guild) = caller.guild()
        && standings::has_another_name(store, guild, member).await?
    {
        context.write(|writes| standings::rename(writes, guild, member)).await?;
    }
    for game in store::games::open_under_another_name(store, caller.guild(), member).await? {
        games::apply(context, game.id, |game| Ok(game.play.rename(member))).await?;
    }
    Ok(())
}
