//! A server's settings as a whole.

use crate::app::change::until_stored;
use crate::app::{Caller, Result};
use crate::chat::Language;
use crate::settings::Server;
use crate::store::{Store, Writes, servers, tournaments};
use crate::tournament::Tournament;

/// As many as `/mancala-server show` has room for.
const TOURNAMENTS_SHOWN: u32 = 3;

/// A server's settings and its latest tournaments, for a manager.
pub async fn overview(store: &Store, caller: &Caller) -> Result<(Server, Vec<Tournament>)> {
    let guild = caller.managed_server()?;
    Ok((
        servers::load(store, guild).await?,
        tournaments::latest_in(store, guild, TOURNAMENTS_SHOWN).await?,
    ))
}

/// `None` leaves each message in the language of whoever begins it.
pub async fn set_language(
    store: &Store,
    caller: &Caller,
    language: Option<Language>,
) -> Result<()> {
    until_stored(|| async {
        let server = servers::load(store, caller.managed_server()?).await?;
        let server = Server { version: server.version.next(), language, ..server };
        Ok(store.commit(Writes::of(|writes| servers::save(writes, &server))).await?)
    })
    .await
}
