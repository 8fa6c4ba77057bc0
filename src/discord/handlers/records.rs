//! Records, leaderboards and histories.

use crate::app::records::leaderboard::{self, Query};
use crate::app::records::stats;
use crate::app::{Caller, Context, Result, languages};
use crate::chat::{Language, Member};
use crate::rules::GameKind;
use crate::view::{Screen, records};

pub async fn stats(
    context: &Context,
    caller: &Caller,
    of: Option<Member>,
    game: GameKind,
) -> Result<Screen> {
    let member = of.unwrap_or_else(|| caller.member.clone());
    let stats = stats::stats(context, caller, member, game).await?;
    Ok(records::stats::screen(&stats))
}

/// `began_in` is the language of whoever posted it, if the caller has not.
pub async fn leaderboard(
    context: &Context,
    caller: &Caller,
    query: Query,
    began_in: Option<Language>,
) -> Result<Screen> {
    let began_in = began_in.unwrap_or(languages::own(context, caller).await?);
    let leaders = leaderboard::leaderboard(context, caller, query).await?;
    let language = languages::in_server(context, caller.server()?, began_in).await?;
    Ok(records::leaderboard::screen(&leaders, began_in).in_language(language))
}

pub async fn history(context: &Context, caller: &Caller, page: u16) -> Result<Screen> {
    let games = stats::history(context, caller, page).await?;
    Ok(records::history::screen(&games, caller.member.id))
}
