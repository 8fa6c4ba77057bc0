//! Which language a message is in.

use super::{Caller, Result};
use crate::chat::{GuildId, Language};
use crate::store::{Store, servers, users};

/// The caller's setting, or else their locale. It is for what only they see, and what they begin.
pub async fn own(store: &Store, caller: &Caller) -> Result<Language> {
    Ok(users::preferences(store, caller.member.id).await?.language.unwrap_or(caller.locale))
}

/// For a message that everyone sees, and that the caller is beginning.
pub async fn shared(store: &Store, caller: &Caller) -> Result<Language> {
    let own = own(store, caller).await?;
    match caller.guild() {
        Some(guild) => in_server(store, guild, own).await,
        None => Ok(own),
    }
}

/// The server's setting, or else the language of whoever `began` the message.
pub async fn in_server(store: &Store, guild: GuildId, began: Language) -> Result<Language> {
    Ok(servers::load(store, guild).await?.language.unwrap_or(began))
}
