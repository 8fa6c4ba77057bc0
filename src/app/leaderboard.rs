//! One server's best players.

use super::{App, Page, Result, Visit};
use crate::game::{Member, Ranking, Refusal, Standing};
use crate::store::Entrant;

const LEADERS_A_PAGE: u32 = 10;

#[derive(Debug)]
pub struct Leaderboard {
    pub by: Ranking,
    pub page: Page<Ranked>,
    pub caller: Member,
    /// `None` until the caller has played a rated game here.
    pub callers_place: Option<Ranked>,
}

#[derive(Debug)]
pub struct Ranked {
    pub rank: u32,
    pub member: Member,
    pub standing: Standing,
}

impl App {
    pub async fn leaderboard(&self, visit: &Visit, by: Ranking, page: u16) -> Result<Leaderboard> {
        let (guild, caller) = (visit.guild().ok_or(Refusal::NotInAServer)?, visit.member.clone());
        let skipped = u32::from(page) * LEADERS_A_PAGE;
        let mut db = self.store.read().await?;

        let mut leaders: Vec<Ranked> = Vec::new();
        let entrants = db.leaders(guild, by, skipped, LEADERS_A_PAGE + 1).await?;
        for (place, Entrant { member, standing, .. }) in (skipped + 1..).zip(entrants) {
            let rank = match leaders.last() {
                Some(above) if is_tied(by, above.standing, standing) => above.rank,
                Some(_) => place,
                // A tie may reach back into the page before.
                None => db.rank(guild, by, member.id).await?,
            };
            leaders.push(Ranked { rank, member, standing });
        }

        let mut callers_place = None;
        if let Some(standing) = db.standing(guild, caller.id).await? {
            let rank = db.rank(guild, by, caller.id).await?;
            callers_place = Some(Ranked { rank, member: caller.clone(), standing });
        }
        Ok(Leaderboard {
            by,
            page: Page::new(page, leaders, LEADERS_A_PAGE),
            caller,
            callers_place,
        })
    }
}

fn is_tied(by: Ranking, a: Standing, b: Standing) -> bool {
    match by {
        Ranking::Rating => a.rating.0.rating == b.rating.0.rating,
        Ranking::Wins => a.wins == b.wins,
        Ranking::Streak => a.longest_streak == b.longest_streak,
    }
}
