//! Looking up a record, and the games behind it.

use super::{App, Page, Result, Visit};
use crate::game::{Game, Member, Points, Record, Tally};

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

impl App {
    pub async fn stats(&self, visit: &Visit, member: Member) -> Result<Stats> {
        // Games that the caller has abandoned go on record first.
        self.open_games(visit).await?;
        let mut db = self.store.read().await?;
        let mut stats =
            Stats { record: db.record(member.id).await?, member, rating: None, head_to_head: None };
        if let Some(guild) = visit.guild() {
            stats.rating =
                db.standing(guild, stats.member.id).await?.map(|standing| standing.rating.shown());
        }
        if visit.member.id != stats.member.id {
            let tally = db.head_to_head(visit.member.id, stats.member.id).await?;
            stats.head_to_head = Some((visit.member.clone(), tally));
        }
        Ok(stats)
    }

    /// The caller's finished games, latest first.
    pub async fn history(&self, visit: &Visit, page: u16) -> Result<Page<Game>> {
        self.open_games(visit).await?;
        let skipped = u32::from(page) * GAMES_A_PAGE;
        let games = self
            .store
            .read()
            .await?
            .finished_games(visit.member.id, skipped, GAMES_A_PAGE + 1)
            .await?;
        Ok(Page::new(page, games, GAMES_A_PAGE))
    }
}
