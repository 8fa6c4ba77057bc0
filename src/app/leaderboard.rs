//! One server's best players.

use super::{Page, Refusal, Result, Visit};
use crate::game::{Member, Points, Ranking, Standing};
use crate::store::Store;
use crate::store::standings::{self, Entrant};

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
    /// As of now, which makes an idle member's provisional again.
    pub rating: Points,
}

pub async fn leaderboard(
    store: &Store,
    visit: &Visit,
    by: Ranking,
    page: u16,
) -> Result<Leaderboard> {
    let (guild, caller) = (visit.guild().ok_or(Refusal::NotInAServer)?, visit.member.clone());
    let skipped = u32::from(page) * LEADERS_A_PAGE;
    let ranked = |rank, member, standing: Standing| Ranked {
        rank,
        member,
        rating: standing.rating_at(visit.now).shown(),
        standing,
    };

    let mut leaders: Vec<Ranked> = Vec::new();
    let entrants = standings::leaders(store, guild, by, skipped, LEADERS_A_PAGE + 1).await?;
    for (place, Entrant { member, standing, .. }) in (skipped + 1..).zip(entrants) {
        let rank = match leaders.last() {
            Some(above) if is_tied(by, above.standing, standing) => above.rank,
            Some(_) => place,
            // A tie may reach back into the page before.
            None => standings::rank(store, guild, by, member.id).await?,
        };
        leaders.push(ranked(rank, member, standing));
    }

    let mut callers_place = None;
    if let Some(own) = standings::find(store, guild, caller.id).await? {
        let rank = standings::rank(store, guild, by, caller.id).await?;
        callers_place = Some(ranked(rank, caller.clone(), own.standing));
    }
    Ok(Leaderboard { by, page: Page::new(page, leaders, LEADERS_A_PAGE), caller, callers_place })
}

fn is_tied(by: Ranking, a: Standing, b: Standing) -> bool {
    match by {
        Ranking::Rating => a.rating.0.rating == b.rating.0.rating,
        Ranking::Wins => a.wins == b.wins,
        Ranking::Streak => a.longest_streak == b.longest_streak,
    }
}
