//! Looking up a record, and the games behind it.

use super::{Page, Result, Visit, resume};
use crate::game::{Game, Member, Points, Record, Tally};
use crate::store::{Store, results, standings};

const GAMES_A_PAGE: u32 = 8;

#[derive(Debug)]
pub struct Stats {
    pub member: Member,
    pub record: Record,
    /// In the server where it was asked for.
    pub rating: Option<Points>,
    /// The asker, and their duels against `member`, if they are someone else.
    pub head_to_head: Option<(Member, Tally)>,
}

pub async fn stats(store: &Store, visit: &Visit, member: Member) -> Result<Stats> {
    // Games that the caller has abandoned go on record first.
    resume::open_games(store, visit).await?;
    let record = results::record(store, member.id).await?;
    let mut stats = Stats { record, member, rating: None, head_to_head: None };
    if let Some(guild) = visit.guild() {
        let entrant = standings::find(store, guild, stats.member.id).await?;
        stats.rating = entrant.map(|entrant| entrant.standing.rating_at(visit.now).shown());
    }
    if visit.member.id != stats.member.id {
        let tally = results::head_to_head(store, visit.member.id, stats.member.id).await?;
        stats.head_to_head = Some((visit.member.clone(), tally));
    }
    Ok(stats)
}

/// The caller's finished games, latest first.
pub async fn history(store: &Store, visit: &Visit, page: u16) -> Result<Page<Game>> {
    resume::open_games(store, visit).await?;
    let skipped = u32::from(page) * GAMES_A_PAGE;
    let games = results::finished_games(store, visit.member.id, skipped, GAMES_A_PAGE + 1).await?;
    Ok(Page::new(page, games, GAMES_A_PAGE))
}
