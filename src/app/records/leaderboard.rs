//! One server's best players of one game, in one season.

use crate::app::{Caller, Context, Page, Refusal, Result};
use crate::chat::{Member, Timestamp};
use crate::records::{League, Ranking, Season, Standing};
use crate::rules::GameKind;
use crate::store::standings::Competitor;
use crate::store::{servers, standings};
use strum::VariantArray;

const LEADERS_PER_PAGE: u32 = 10;
const PODIUM_PLACES: u32 = 3;

/// Which page of which leaderboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeaderboardQuery {
    pub game: GameKind,
    pub by: Ranking,
    /// `None` means the current season.
    pub season: Option<u32>,
    pub page: u16,
}

#[derive(Debug)]
pub struct Leaderboard {
    pub query: LeaderboardQuery,
    pub current_season: u32,
    /// When the season ends. Set only for the current season, and only if its end is scheduled.
    pub ends_at: Option<Timestamp>,
    pub page: Page<Ranked>,
    pub caller: Member,
    /// `None` if the caller is not on this leaderboard.
    pub callers_rank: Option<Ranked>,
}

#[derive(Debug)]
pub struct Ranked {
    pub rank: u32,
    pub member: Member,
    pub standing: Standing,
}

pub async fn leaderboard(
    context: &Context,
    caller: &Caller,
    query: LeaderboardQuery,
) -> Result<Leaderboard> {
    let server = servers::load(&context.store, caller.server()?).await?;
    let current = server.season;
    let season = Season { number: query.season.unwrap_or(current.number), ..current };
    if !(1..=current.number).contains(&season.number) {
        return Err(Refusal::UnknownSeason { current: current.number }.into());
    }
    let league = League { season, game: query.game };
    let skipped = u32::from(query.page) * LEADERS_PER_PAGE;
    let own = standings::of(&context.store, league, caller.member.id).await?;
    // Read one extra row, to learn whether there is a next page.
    let places = skipped..skipped + LEADERS_PER_PAGE + 1;
    let leaders = leaders(context, league, query.by, places).await?;
    let mut callers_rank = None;
    if own.is_listed(query.by) {
        let rank = standings::rank(&context.store, league, query.by, caller.member.id).await?;
        callers_rank = Some(Ranked { rank, member: caller.member.clone(), standing: own });
    }
    let page = Page::new(query.page, leaders, LEADERS_PER_PAGE);
    Ok(Leaderboard {
        query,
        current_season: current.number,
        ends_at: server.season_ends_at().filter(|_| season == current),
        page,
        caller: caller.member.clone(),
        callers_rank,
    })
}

/// The first leaderboard that lists anyone, since a small server may have no rated games.
pub async fn first_with_players(context: &Context, caller: &Caller) -> Result<LeaderboardQuery> {
    let season = servers::load(&context.store, caller.server()?).await?.season;
    Ok(first_not_empty(context, season, Ranking::VARIANTS).await?.unwrap_or_default())
}

/// The first of the season's leaderboards, by any of these `rankings`, that lists anyone.
pub(in crate::app) async fn first_not_empty(
    context: &Context,
    season: Season,
    rankings: &[Ranking],
) -> Result<Option<LeaderboardQuery>> {
    for &game in GameKind::VARIANTS {
        for &by in rankings {
            let league = League { season, game };
            if !standings::leaders(&context.store, league, by, 0, 1).await?.is_empty() {
                return Ok(Some(LeaderboardQuery { game, by, ..LeaderboardQuery::default() }));
            }
        }
    }
    Ok(None)
}

/// The members in the first three places who may have a medal, including everyone tied for third.
pub(in crate::app) async fn podium(
    context: &Context,
    league: League,
    by: Ranking,
) -> Result<Vec<Ranked>> {
    let mut podium = leaders(context, league, by, 0..PODIUM_PLACES).await?;
    if let Some(third) = podium.get(PODIUM_PLACES as usize - 1)
        && third.standing.has_scored(by)
    {
        let count =
            standings::count_at_or_above(&context.store, league, by, third.member.id).await?;
        podium = leaders(context, league, by, 0..count).await?;
    }
    podium.retain(|ranked| ranked.standing.may_have_medal(by));
    Ok(podium)
}

/// The members at `places`, which are counted from 0. Tied members share a rank.
async fn leaders(
    context: &Context,
    league: League,
    by: Ranking,
    places: std::ops::Range<u32>,
) -> Result<Vec<Ranked>> {
    let mut leaders: Vec<Ranked> = Vec::new();
    let count = places.end - places.start;
    let found = standings::leaders(&context.store, league, by, places.start, count).await?;
    for (place, Competitor { member, standing, .. }) in places.zip(found) {
        let rank = match leaders.last() {
            Some(above) if is_tied(by, above.standing, standing) => above.rank,
            Some(_) => place + 1,
            // The first member on a page may be tied with members on the previous page.
            None => standings::rank(&context.store, league, by, member.id).await?,
        };
        leaders.push(Ranked { rank, member, standing });
    }
    Ok(leaders)
}

fn is_tied(by: Ranking, a: Standing, b: Standing) -> bool {
    match by {
        Ranking::Rating => {
            a.is_established == b.is_established && a.rating.0.rating == b.rating.0.rating
        }
        Ranking::Wins => a.wins == b.wins,
        Ranking::Streak => a.longest_streak == b.longest_streak,
        Ranking::Puzzles => a.puzzles == b.puzzles,
        Ranking::Ladder => a.rung == b.rung,
    }
}
