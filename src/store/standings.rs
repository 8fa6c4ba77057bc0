//! Queries on `standings`: ratings and leaderboards, by season.

use skillratings::glicko2::Glicko2Rating;

use super::query::query;
use super::value::{FromRow, Row, values};
use super::{Result, Store, Writes};
use crate::chat::{GuildId, Member, UserId};
use crate::records::{Ranking, Rating, Season, Standing};

/// A query over the members whom a [`Ranking`] lists, with its column spliced in. That keeps every
/// query a constant, and lets each use its index.
macro_rules! ranked {
    ($by:expr, $select:literal, $($part:literal),+) => {
        match $by {
            Ranking::Rating => ranked!(@ "has_rated_game = 1", "rating", $select, $($part),+),
            Ranking::Wins => ranked!(@ "has_rated_game = 1", "wins", $select, $($part),+),
            Ranking::Streak => ranked!(@ "has_rated_game = 1", "longest_streak", $select, $($part),+),
            Ranking::Puzzles => ranked!(@ "puzzles > 0", "puzzles", $select, $($part),+),
        }
    };
    (@ $listed:literal, $column:literal, $select:literal, $start:literal $(, $after_column:literal)+) => {
        concat!(
            $select, " FROM standings WHERE guild_id = $1 AND season = $2 AND is_removed = 0 AND ",
            $listed, " ", $start $(, $column, $after_column)+
        )
    };
}

/// One member's standing in one season of a server.
#[derive(Clone, Debug, PartialEq)]
pub struct Competitor {
    pub season: Season,
    pub member: Member,
    pub standing: Standing,
}

impl FromRow for Competitor {
    fn from_row(row: &Row) -> Result<Self> {
        let rating = Glicko2Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        };
        Ok(Self {
            season: Season { guild: row.get("guild_id")?, number: row.get("season")? },
            member: Member { id: row.get("user_id")?, name: row.get("name")? },
            standing: Standing {
                rating: Rating(rating),
                wins: row.get("wins")?,
                streak: row.get("streak")?,
                longest_streak: row.get("longest_streak")?,
                played_at: row.get("played_at")?,
                has_rated_game: row.get("has_rated_game")?,
                puzzles: row.get("puzzles")?,
                is_removed: row.get("is_removed")?,
            },
        })
    }
}

/// A newcomer's, if the user has none.
pub async fn of(store: &Store, season: Season, user: UserId) -> Result<Standing> {
    let query =
        query("SELECT * FROM standings WHERE user_id = $1 AND guild_id = $2 AND season = $3");
    let query = query.bind(user).bind(season.guild).bind(season.number);
    let found: Option<Competitor> = query.optional(store).await?;
    Ok(found.map(|competitor| competitor.standing).unwrap_or_default())
}

pub async fn all(store: &Store, user: UserId) -> Result<Vec<Competitor>> {
    let query = query("SELECT * FROM standings WHERE user_id = $1 ORDER BY guild_id, season");
    query.bind(user).all(store).await
}

pub async fn has_another_name(store: &Store, guild: GuildId, member: &Member) -> Result<bool> {
    let query = query(
        "SELECT EXISTS (SELECT 1 FROM standings WHERE user_id = $1 AND guild_id = $2 AND name <> $3)",
    );
    query.bind(member.id).bind(guild).bind(member.name.clone()).one(store).await
}

/// A season's best, best first.
pub async fn leaders(
    store: &Store,
    season: Season,
    by: Ranking,
    skipped: u32,
    limit: u32,
) -> Result<Vec<Competitor>> {
    let query = query(ranked!(by, "SELECT *", "ORDER BY ", " DESC, user_id LIMIT $3 OFFSET $4"));
    let query = query.bind(season.guild).bind(season.number).bind(limit).bind(skipped);
    query.all(store).await
}

/// 1 for the best. Equals share a rank.
pub async fn rank(store: &Store, season: Season, by: Ranking, user: UserId) -> Result<u32> {
    let query = query(ranked!(
        by,
        "SELECT 1 + COUNT(*)",
        "AND ",
        " > (SELECT ",
        " FROM standings WHERE user_id = $3 AND guild_id = $1 AND season = $2)"
    ));
    query.bind(season.guild).bind(season.number).bind(user).one(store).await
}

pub fn save(writes: &mut Writes, season: Season, member: &Member, standing: Standing) {
    let Rating(Glicko2Rating { rating, deviation, volatility }) = standing.rating;
    writes.add(
        "INSERT INTO standings (
             user_id, guild_id, season, name, rating, deviation, volatility, wins, streak,
             longest_streak, played_at, has_rated_game, puzzles, is_removed)
         VALUES {rows} ON CONFLICT (user_id, guild_id, season) DO UPDATE SET
             name = excluded.name, rating = excluded.rating, deviation = excluded.deviation,
             volatility = excluded.volatility, wins = excluded.wins, streak = excluded.streak,
             longest_streak = excluded.longest_streak, played_at = excluded.played_at,
             has_rated_game = excluded.has_rated_game, puzzles = excluded.puzzles,
             is_removed = excluded.is_removed",
        values![
            member.id,
            season.guild,
            season.number,
            member.name.clone(),
            rating,
            deviation,
            volatility,
            standing.wins,
            standing.streak,
            standing.longest_streak,
            standing.played_at,
            standing.has_rated_game,
            standing.puzzles,
            standing.is_removed,
        ],
    );
}

/// In every season.
pub fn rename(writes: &mut Writes, guild: GuildId, member: &Member) {
    writes.add(
        "WITH new (user_id, guild_id, name) AS (VALUES {rows})
         UPDATE standings SET name = new.name FROM new
         WHERE standings.user_id = new.user_id AND standings.guild_id = new.guild_id",
        values![member.id, guild, member.name.clone()],
    );
}

pub fn remove(writes: &mut Writes, season: Season, user: UserId) {
    writes.add(
        "WITH removed (user_id, guild_id, season) AS (VALUES {rows})
         UPDATE standings SET is_removed = 1
         WHERE (user_id, guild_id, season) IN (SELECT user_id, guild_id, season FROM removed)",
        values![user, season.guild, season.number],
    );
}
