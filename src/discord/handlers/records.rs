//! Records, leaderboards and histories.

use crate::app::records::leaderboard::Query;
use crate::app::{self, Caller, Result, languages};
use crate::chat::{Language, Member};
use crate::store::Store;
use crate::view::{Screen, records};

pub async fn stats(store: &Store, caller: &Caller, of: Option<Member>) -> Result<Screen> {
    let member = of.unwrap_or_else(|| caller.member.clone());
    Ok(records::stats::screen(&app::records::stats::stats(store, caller, member).await?))
}

/// `began_in` is the language of whoever posted it, if the caller has not.
pub async fn leaderboard(
    store: &Store,
    caller: &Caller,
    query: Query,
    began_in: Option<Language>,
) -> Result<Screen> {
    let began_in = began_in.unwrap_or(languages::own(store, caller).await?);
    let screen = records::leaderboard::screen(
        &app::records::leaderboard::leaderboard(store, caller, query).await?,
        began_in,
    );
    Ok(screen.in_language(languages::in_server(store, caller.server()?, began_in).await?))
}

pub async fn history(store: &Store, caller: &Caller, page: u16) -> Result<Screen> {
    Ok(records::history::screen(
        &app::records::stats::history(store, caller, page).await?,
        caller.member.id,
    ))
}
