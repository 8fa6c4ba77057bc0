//! The winners of a server's closed seasons and finished tournaments.

use super::leaderboard;
use crate::app::{Caller, Context, Page, Result};
use crate::chat::{Member, UserId};
use crate::records::{League, Ranking, Season};
use crate::rules::GameKind;
use crate::store::standings::Competitor;
use crate::store::{servers, standings, tournaments};
use crate::tournament::Tournament;

/// How many seasons a page has, and how many tournaments.
const PER_PAGE: u32 = 4;

#[derive(Debug)]
pub struct Champions {
    pub game: GameKind,
    pub seasons: Page<SeasonTitles>,
    pub tournaments: Page<Tournament>,
}

#[derive(Debug)]
pub struct SeasonTitles {
    pub number: u32,
    /// Each ranking that has a champion, with everyone who shares that title.
    pub titles: Vec<(Ranking, Vec<Member>)>,
}

/// A page of the champions of the caller's server, latest first.
pub async fn champions(
    context: &Context,
    caller: &Caller,
    game: GameKind,
    page: u16,
) -> Result<Champions> {
    let store = &context.store;
    let current = servers::load(store, caller.server()?).await?.season;
    let skipped = u32::from(page) * PER_PAGE;

    // Each list gets one extra item, to show whether there is a next page.
    let finished =
        tournaments::finished_in(store, current.guild, game, skipped, PER_PAGE + 1).await?;
    let mut seasons = Vec::new();
    for number in (1..current.number).rev().skip(skipped as usize).take(PER_PAGE as usize + 1) {
        seasons.push(titles(context, League { season: Season { number, ..current }, game }).await?);
    }
    Ok(Champions {
        game,
        seasons: Page::new(page, seasons, PER_PAGE),
        tournaments: Page::new(page, finished, PER_PAGE),
    })
}

/// How many of the server's seasons before the `current` one the user has a title in.
pub(super) async fn seasons_won(context: &Context, user: UserId, current: League) -> Result<u32> {
    let mut won = 0;
    for Competitor { league, standing, .. } in standings::all(&context.store, user).await? {
        let is_earlier_season = league.game == current.game
            && league.season.guild == current.season.guild
            && league.season.number < current.season.number;
        if is_earlier_season && Ranking::FOR_TITLES.iter().any(|&by| standing.may_have_medal(by)) {
            let SeasonTitles { titles, .. } = titles(context, league).await?;
            let mut champions = titles.iter().flat_map(|(_, members)| members);
            won += u32::from(champions.any(|member| member.id == user));
        }
    }
    Ok(won)
}

async fn titles(context: &Context, league: League) -> Result<SeasonTitles> {
    let mut titles = Vec::new();
    for by in Ranking::FOR_TITLES {
        let podium = leaderboard::podium(context, league, by).await?;
        let winners = podium.into_iter().filter(|ranked| ranked.rank == 1);
        let members: Vec<Member> = winners.map(|ranked| ranked.member).collect();
        if !members.is_empty() {
            titles.push((by, members));
        }
    }
    Ok(SeasonTitles { number: league.season.number, titles })
}
