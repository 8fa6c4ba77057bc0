//! Queries on `standings`: ratings and leaderboards, by season and game.

use skillratings::glicko2::Glicko2Rating;

use super::value::{DbRow, FromDbRow, columns, values};
use super::{Result, Store, Writes};
use crate::chat::{GuildId, Member, Timestamp, UserId};
use crate::records::{League, Ranking, Rating, Season, Standing};
use crate::rules::GameKind;

/// One member's standing on one leaderboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Competitor {
    pub league: League,
    pub member: Member,
    pub standing: Standing,
}

impl FromDbRow for Competitor {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        let rating = Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        };
        let season = Season { guild: row.get("guild_id")?, number: row.get("season")? };
        Ok(Self {
            league: League { season, game: row.get("kind")? },
            member: Member { id: row.get("user_id")?, name: row.get("name")? },
            standing: Standing {
                rating: Rating(rating),
                wins: row.get("wins")?,
                streak: row.get("streak")?,
                longest_streak: row.get("longest_streak")?,
                played_at: row.get("played_at")?,
                has_rated_game: row.get("has_rated_game")?,
                is_established: row.get("is_established")?,
                puzzles: row.get("puzzles")?,
                rung: row.get("rung")?,
                is_removed: row.get("is_removed")?,
                has_removed_rival: row.get("has_removed_rival")?,
            },
        })
    }
}

/// The user's standing, or a newcomer's. A removal from the season applies to every game.
pub async fn of(store: &Store, league: League, user: UserId) -> Result<Standing> {
    let sql = "SELECT * FROM standings WHERE user_id = $1 AND guild_id = $2 AND season = $3";
    let in_season: Vec<Competitor> =
        store.all(sql, values![user, league.season.guild, league.season.number]).await?;
    let is_removed = in_season.iter().any(|competitor| competitor.standing.is_removed);
    let found = in_season.iter().find(|competitor| competitor.league == league);
    Ok(found.map_or(Standing { is_removed, ..Standing::default() }, |found| found.standing))
}

pub async fn all(store: &Store, user: UserId) -> Result<Vec<Competitor>> {
    let sql = "SELECT * FROM standings WHERE user_id = $1 ORDER BY guild_id, season, kind";
    store.all(sql, values![user]).await
}

/// The servers whose ladder leaderboards for this game have ever listed the user, with their name.
pub async fn ladder_servers(
    store: &Store,
    user: UserId,
    kind: GameKind,
) -> Result<Vec<(GuildId, String)>> {
    let sql = "SELECT guild_id, MAX(name) FROM standings
        WHERE user_id = $1 AND kind = $2 AND rung IS NOT NULL GROUP BY guild_id ORDER BY guild_id";
    store.all(sql, values![user, kind]).await
}

/// The members who are off the season's leaderboards, by name.
pub async fn removed(store: &Store, season: Season, limit: u32) -> Result<Vec<Member>> {
    let sql = "SELECT user_id, MAX(name) FROM standings
        WHERE guild_id = $1 AND season = $2 AND is_removed = 1 GROUP BY user_id ORDER BY 2 LIMIT $3";
    let rows = store.all(sql, values![season.guild, season.number, limit]).await?;
    Ok(rows.into_iter().map(|(id, name)| Member { id, name }).collect())
}

pub async fn has_another_name(store: &Store, guild: GuildId, member: &Member) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM standings WHERE user_id = $1 AND guild_id = $2 AND name <> $3)";
    store.one(sql, values![member.id, guild, member.name.clone()]).await
}

/// One page of a leaderboard, best first.
pub async fn leaders(
    store: &Store,
    League { season, game }: League,
    by: Ranking,
    skipped: u32,
    limit: u32,
) -> Result<Vec<Competitor>> {
    let established_first = if by == Ranking::Rating { "is_established DESC," } else { "" };
    let sql = format!(
        "SELECT * FROM standings WHERE {listed}
         ORDER BY {established_first} {score} DESC, user_id LIMIT $4 OFFSET $5",
        listed = listed(by),
        score = score(by)
    );
    store.all(&sql, values![season.guild, season.number, game, limit, skipped]).await
}

/// The user's rank, with 1 for the best. Tied members share a rank.
pub async fn rank(store: &Store, league: League, by: Ranking, user: UserId) -> Result<u32> {
    Ok(1 + count_compared(store, league, by, ">", user).await?)
}

/// How many rank as high as `user` or higher, the user included.
pub async fn count_at_or_above(
    store: &Store,
    league: League,
    by: Ranking,
    user: UserId,
) -> Result<u32> {
    count_compared(store, league, by, ">=", user).await
}

async fn count_compared(
    store: &Store,
    League { season, game }: League,
    by: Ranking,
    comparison: &str,
    user: UserId,
) -> Result<u32> {
    let own = "FROM standings WHERE guild_id = $1 AND season = $2 AND kind = $3 AND user_id = $4";
    let count = format!("SELECT COUNT(*) FROM standings WHERE {}", listed(by));
    let by_score = format!("{score} {comparison} (SELECT {score} {own})", score = score(by));
    // Count in two parts, since SQLite is several times slower at comparing two columns at once.
    let sql = match by {
        Ranking::Rating => format!(
            "SELECT ({count} AND is_established > (SELECT is_established {own}))
                  + ({count} AND is_established = (SELECT is_established {own}) AND {by_score})"
        ),
        Ranking::Wins | Ranking::Streak | Ranking::Puzzles | Ranking::Ladder => {
            format!("{count} AND {by_score}")
        }
    };
    store.one(&sql, values![season.guild, season.number, game, user]).await
}

pub fn save(writes: &mut Writes, league: League, member: &Member, standing: Standing) {
    let League { season, game } = league;
    let Rating(rating) = standing.rating;
    let key =
        columns! { user_id: member.id, guild_id: season.guild, season: season.number, kind: game };
    let columns = columns! {
        name: member.name.clone(),
        rating: rating.rating,
        deviation: rating.deviation,
        volatility: rating.volatility,
        wins: standing.wins,
        streak: standing.streak,
        longest_streak: standing.longest_streak,
        played_at: standing.played_at,
        has_rated_game: standing.has_rated_game,
        is_established: standing.is_established,
        established_until: standing.established_until(),
        puzzles: standing.puzzles,
        rung: standing.rung,
        is_removed: standing.is_removed,
        has_removed_rival: standing.has_removed_rival,
    };
    writes.upsert("standings", key, columns);
}

/// Copies the rungs of a `closed` season into the next, with a newcomer's figures for all else.
pub fn carry_over_rungs(writes: &mut Writes, closed: Season) {
    let Rating(fresh) = Rating::default();
    let sql = "INSERT INTO standings (
            user_id, guild_id, season, kind, name, rung, rating, deviation, volatility,
            wins, streak, longest_streak, has_rated_game, puzzles, is_removed)
        SELECT user_id, guild_id, season + 1, kind, name, rung, $3, $4, $5, 0, 0, 0, 0, 0, 0
        FROM standings WHERE guild_id = $1 AND season = $2 AND rung IS NOT NULL";
    let values =
        values![closed.guild, closed.number, fresh.rating, fresh.deviation, fresh.volatility];
    writes.add(sql, values);
}

/// Marks ratings that have been idle too long as provisional, except in closed seasons.
pub fn mark_idle_provisional(writes: &mut Writes, now: Timestamp) {
    let sql = "UPDATE standings SET established_until = NULL, is_established = CASE
            WHEN season < (SELECT season FROM servers WHERE id = guild_id) THEN 1 ELSE 0 END
        WHERE established_until <= $1";
    writes.add(sql, values![now]);
}

/// Updates the member's name in every season of `guild`.
pub fn rename(writes: &mut Writes, guild: GuildId, member: &Member) {
    let sql = "UPDATE standings SET name = $3 WHERE user_id = $1 AND guild_id = $2";
    writes.add(sql, values![member.id, guild, member.name.clone()]);
}

/// Removes the user from all of the season's leaderboards.
pub fn remove(writes: &mut Writes, season: Season, user: UserId) {
    let sql =
        "UPDATE standings SET is_removed = 1 WHERE user_id = $1 AND guild_id = $2 AND season = $3";
    writes.add(sql, values![user, season.guild, season.number]);
}

/// Undoes a removal. Once nobody is left removed, no manager has gained by one, so they may all
/// win medals again.
pub fn restore(writes: &mut Writes, season: Season, user: UserId) {
    let sql =
        "UPDATE standings SET is_removed = 0 WHERE user_id = $1 AND guild_id = $2 AND season = $3";
    writes.add(sql, values![user, season.guild, season.number]);
    let sql = "UPDATE standings SET has_removed_rival = 0
        WHERE guild_id = $1 AND season = $2 AND has_removed_rival = 1 AND NOT EXISTS (
            SELECT 1 FROM standings WHERE guild_id = $1 AND season = $2 AND is_removed = 1)";
    writes.add(sql, values![season.guild, season.number]);
}

/// The indexed condition for being on a leaderboard of server `$1`, season `$2` and game `$3`.
fn listed(by: Ranking) -> String {
    let has_taken_part = match by {
        Ranking::Rating | Ranking::Wins | Ranking::Streak => "has_rated_game = 1",
        Ranking::Puzzles => "puzzles > 0",
        Ranking::Ladder => "rung IS NOT NULL",
    };
    format!("guild_id = $1 AND season = $2 AND kind = $3 AND is_removed = 0 AND {has_taken_part}")
}

fn score(by: Ranking) -> &'static str {
    match by {
        Ranking::Rating => "rating",
        Ranking::Wins => "wins",
        Ranking::Streak => "longest_streak",
        Ranking::Puzzles => "puzzles",
        Ranking::Ladder => "rung",
    }
}
