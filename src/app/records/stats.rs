//! Looking up a record, and the games behind it.

use crate::app::play::resume;
use crate::app::{Caller, Page, Result};
use crate::chat::Member;
use crate::game::Game;
use crate::records::{Points, Record, Tally};
use crate::store::{Store, results, servers, standings, tournaments};

const GAMES_A_PAGE: u32 = 8;

#[derive(Debug)]
pub struct Stats {
    pub member: Member,
    pub record: Record,
    pub tournaments_won: u32,
    /// In the present season of the server where it was asked for.
    pub rating: Option<Points>,
    /// The asker, and their duels against `member`, if they are someone else.
    pub head_to_head: Option<(Member, Tally)>,
}

pub async fn stats(store: &Store, caller: &Caller, member: Member) -> Result<Stats> {
    // Games that the caller has abandoned go on record first.
    resume::open_games(store, caller).await?;
    let record = results::record(store, member.id).await?;
    let tournaments_won = tournaments::won_by(store, member.id).await?;
    let mut stats = Stats { record, tournaments_won, member, rating: None, head_to_head: None };
    if let Some(guild) = caller.guild() {
        let standing =
            standings::of(store, servers::load(store, guild).await?.season, stats.member.id)
                .await?;
        stats.rating = standing.has_rated_game.then(|| standing.rating_at(caller.now).shown());
    }
    if caller.member.id != stats.member.id {
        let tally = results::head_to_head(store, caller.member.id, stats.member.id).await?;
        stats.head_to_head = Some((caller.member.clone(), tally));
    }
    Ok(stats)
}

/// The caller's finished games, latest first.
pub async fn history(store: &Store, caller: &Caller, page: u16) -> Result<Page<Game>> {
    resume::open_games(store, caller).await?;
    let skipped = u32::from(page) * GAMES_A_PAGE;
    let games = results::finished_games(store, caller.member.id, skipped, GAMES_A_PAGE + 1).await?;
    Ok(Page::new(page, games, GAMES_A_PAGE))
}
