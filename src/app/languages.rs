//! Which language a message is in.

use super::{Caller, Context, Result};
use crate::chat::{GuildId, Language};
use crate::store::{servers, users};
use crate::tournament::Tournament;

/// The caller's chosen language, or else their locale. Private replies and new games use it.
pub async fn own(context: &Context, caller: &Caller) -> Result<Language> {
    let preferences = users::preferences(&context.store, caller.member.id).await?;
    Ok(preferences.language.unwrap_or(caller.locale))
}

/// The language for a public message that the caller starts.
pub async fn shared(context: &Context, caller: &Caller) -> Result<Language> {
    let own = own(context, caller).await?;
    match caller.guild() {
        Some(guild) => in_server(context, guild, own).await,
        None => Ok(own),
    }
}

/// The server's chosen language, or else `began`, the language of the user who started the message.
pub async fn in_server(context: &Context, guild: GuildId, began: Language) -> Result<Language> {
    let server = servers::load(&context.store, guild).await?;
    Ok(server.language.unwrap_or(began))
}

/// A weekly tournament is started by the calendar, so it uses the language for scheduled posts.
pub async fn of_tournament(context: &Context, tournament: &Tournament) -> Result<Language> {
    let venue = tournament.venue;
    if !tournament.plan.is_weekly {
        return in_server(context, venue.guild, venue.language).await;
    }
    let server = servers::load(&context.store, venue.guild).await?;
    Ok(server.language_for_scheduled_posts(venue.language))
}
