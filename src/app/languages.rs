//! Which language a message is in.

use super::{Caller, Context, Result};
use crate::chat::{GuildId, Language};
use crate::store::{servers, users};
use crate::tournament::Tournament;

/// The caller's setting, or else their locale. It is for what only they see, and what they begin.
pub async fn own(context: &Context, caller: &Caller) -> Result<Language> {
    let preferences = users::preferences(&context.store, caller.member.id).await?;
    Ok(preferences.language.unwrap_or(caller.locale))
}

/// For a message that everyone sees, and that the caller is beginning.
pub async fn shared(context: &Context, caller: &Caller) -> Result<Language> {
    let own = own(context, caller).await?;
    match caller.guild() {
        Some(guild) => in_server(context, guild, own).await,
        None => Ok(own),
    }
}

/// The server's setting, or else the language of whoever `began` the message.
pub async fn in_server(context: &Context, guild: GuildId, began: Language) -> Result<Language> {
    let server = servers::load(&context.store, guild).await?;
    Ok(server.language.unwrap_or(began))
}

/// A weekly one comes by the calendar, and not from whoever began it.
pub async fn of_tournament(context: &Context, tournament: &Tournament) -> Result<Language> {
    let venue = tournament.venue;
    if !tournament.plan.is_weekly {
        return in_server(context, venue.guild, venue.language).await;
    }
    let server = servers::load(&context.store, venue.guild).await?;
    Ok(server.language_for_scheduled_posts(venue.language))
}
