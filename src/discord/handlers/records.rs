//! Records, leaderboards and histories.

use crate::app::records::leaderboard::Query;
use crate::app::{self, Result, Visit, languages};
use crate::chat::{Language, Member};
use crate::store::Store;
use crate::view::{Screen, records};

pub async fn stats(store: &Store, visit: &Visit, of: Option<Member>) -> Result<Screen> {
    let member = of.unwrap_or_else(|| visit.member.clone());
    Ok(records::stats::screen(&app::records::stats::stats(store, visit, member).await?))
}

/// `began_in` is the language of whoever posted it, if the caller has not.
pub async fn leaderboard(
    store: &Store,
    visit: &Visit,
    query: Query,
    began_in: Option<Language>,
) -> Result<Screen> {
    let began_in = began_in.unwrap_or(languages::own(store, visit).await?);
    let screen = records::leaderboard::screen(
        &app::records::leaderboard::leaderboard(store, visit, query).await?,
        began_in,
    );
    Ok(screen.in_language(languages::in_server(store, visit.server()?, began_in).await?))
}

pub async fn history(store: &Store, visit: &Visit, page: u16) -> Result<Screen> {
    Ok(records::history::screen(
        &app::records::stats::history(store, visit, page).await?,
        visit.member.id,
    ))
}
