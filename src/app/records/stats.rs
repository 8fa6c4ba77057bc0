//! Looking up a record, and the games behind it.

use crate::app::{Caller, Context, Page, Result};
use crate::chat::Member;
use crate::game::Game;
use crate::records::{League, Record, ShownRating, Tally};
use crate::rules::GameKind;
use crate::store::{results, servers, standings, tournaments};

const GAMES_PER_PAGE: u32 = 8;

#[derive(Debug)]
pub struct Stats {
    pub game: GameKind,
    pub member: Member,
    pub record: Record,
    pub tournaments_won: u32,
    /// The member's rating in the current season of the caller's server.
    pub rating: Option<ShownRating>,
    /// The caller, and their duels against `member`. `None` when callers look at their own record.
    pub head_to_head: Option<(Member, Tally)>,
}

pub async fn stats(
    context: &Context,
    caller: &Caller,
    member: Member,
    game: GameKind,
) -> Result<Stats> {
    let store = &context.store;
    let mut rating = None;
    if let Some(guild) = caller.guild() {
        let season = servers::load(store, guild).await?.season;
        let standing = standings::of(store, League { season, game }, member.id).await?;
        rating = standing.has_rated_game.then(|| standing.points());
    }
    let mut head_to_head = None;
    if caller.member.id != member.id {
        let tally = results::head_to_head(store, caller.member.id, member.id, game).await?;
        head_to_head = Some((caller.member.clone(), tally));
    }
    Ok(Stats {
        record: results::record(store, member.id, game).await?,
        tournaments_won: tournaments::won_by(store, member.id, game).await?,
        game,
        member,
        rating,
        head_to_head,
    })
}

/// The caller's finished games, latest first.
pub async fn history(context: &Context, caller: &Caller, page: u16) -> Result<Page<Game>> {
    let skipped = u32::from(page) * GAMES_PER_PAGE;
    let games =
        results::finished_games(&context.store, caller.member.id, skipped, GAMES_PER_PAGE + 1)
            .await?;
    Ok(Page::new(page, games, GAMES_PER_PAGE))
}
