//! Looking up a profile, and the games behind it.

use super::champions;
use crate::app::coach::puzzle;
use crate::app::{Caller, Context, Page, Result};
use crate::chat::{Member, UserId};
use crate::coach::{Grade, Performance};
use crate::game::Game;
use crate::records::{League, Measure, Record, ShownRating, Tally, Trend};
use crate::rules::GameKind;
use crate::store::{puzzles, results, reviewed_games, servers, standings, tournaments};
use strum::VariantArray;

const GAMES_PER_PAGE: u32 = 8;
const GAMES_IN_TREND: u32 = 50;

#[derive(Debug)]
pub struct Stats {
    pub game: GameKind,
    pub member: Member,
    pub record: Record,
    pub tournaments_won: u32,
    /// The member's titles in the closed seasons of the caller's server.
    pub seasons_won: u32,
    pub puzzle_streak: u32,
    /// The grade of the member's latest extra puzzle.
    pub puzzle_grade: Option<Grade>,
    /// The trend of the rating or of the rung, whichever has more games.
    pub trend: Option<Trend>,
    /// The member's latest reviewed games, oldest first.
    pub reviewed: Vec<Performance>,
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
    let record = results::record(store, member.id, game).await?;
    let mut trends = Vec::new();
    if record.ladder.is_some() {
        let steps = results::rung_steps(store, member.id, game, GAMES_IN_TREND).await?;
        trends.extend(Trend::of(Measure::Rung, &steps));
    }

    let mut rating = None;
    let mut seasons_won = 0;
    if let Some(guild) = caller.guild() {
        let league = League { season: servers::load(store, guild).await?.season, game };
        let standing = standings::of(store, league, member.id).await?;
        if standing.has_rated_game {
            rating = Some(standing.points());
            let steps =
                results::rating_steps(store, member.id, guild, game, GAMES_IN_TREND).await?;
            trends.extend(Trend::of(Measure::Rating, &steps));
        }
        seasons_won = champions::seasons_won(context, member.id, league).await?;
    }

    let mut head_to_head = None;
    if caller.member.id != member.id {
        let tally = results::head_to_head(store, caller.member.id, member.id, game).await?;
        head_to_head = Some((caller.member.clone(), tally));
    }
    Ok(Stats {
        record,
        seasons_won,
        puzzle_streak: puzzle::streak(context, member.id, game).await?.days,
        puzzle_grade: puzzles::extra(store, member.id, game).await?.map(|extra| extra.grade),
        trend: trends.into_iter().max_by_key(Trend::games),
        reviewed: reviewed_games::latest(store, member.id, game, GAMES_IN_TREND).await?,
        tournaments_won: tournaments::won_by(store, member.id, game).await?,
        game,
        member,
        rating,
        head_to_head,
    })
}

/// The game on which a profile opens: the first that the user has played or, failing that, has
/// solved a puzzle in.
pub async fn first_game_played(context: &Context, user: UserId) -> Result<GameKind> {
    for &game in GameKind::VARIANTS {
        if results::has_any(&context.store, user, game).await? {
            return Ok(game);
        }
    }
    for &game in GameKind::VARIANTS {
        if !puzzles::solved_days(&context.store, user, game).await?.is_empty() {
            return Ok(game);
        }
    }
    Ok(GameKind::default())
}

/// The caller's finished games, latest first.
pub async fn history(context: &Context, caller: &Caller, page: u16) -> Result<Page<Game>> {
    let skipped = u32::from(page) * GAMES_PER_PAGE;
    let games =
        results::finished_games(&context.store, caller.member.id, skipped, GAMES_PER_PAGE + 1)
            .await?;
    Ok(Page::new(page, games, GAMES_PER_PAGE))
}
