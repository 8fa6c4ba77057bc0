//! Queries on `standings`: ratings and leaderboards.

use skillratings::glicko2::Glicko2Rating;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::writes::row;
use super::{Result, Store, Writes};
use crate::game::{GuildId, Member, Ranking, Rating, Standing, UserId};

/// A query with the column of a [`Ranking`] spliced in, which keeps every query a constant.
macro_rules! ranked {
    ($by:expr, $start:literal $(, COLUMN, $after:literal)+) => {
        match $by {
            Ranking::Rating => concat!($start $(, "rating", $after)+),
            Ranking::Wins => concat!($start $(, "wins", $after)+),
            Ranking::Streak => concat!($start $(, "longest_streak", $after)+),
        }
    };
}

/// One member's standing in one server.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub guild: GuildId,
    pub member: Member,
    pub standing: Standing,
}

impl FromRow<'_, SqliteRow> for Entrant {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let rating = Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        };
        Ok(Self {
            guild: row.try_get("guild_id")?,
            member: Member { id: row.try_get("user_id")?, name: row.try_get("name")? },
            standing: Standing {
                rating: Rating(rating),
                wins: row.try_get("wins")?,
                streak: row.try_get("streak")?,
                longest_streak: row.try_get("longest_streak")?,
                played_at: row.try_get("played_at")?,
            },
        })
    }
}

pub async fn find(store: &Store, guild: GuildId, user: UserId) -> Result<Option<Entrant>> {
    let query = sqlx::query_as("SELECT * FROM standings WHERE user_id = $1 AND guild_id = $2");
    query.bind(user).bind(guild).fetch_optional(&mut *store.reader().await).await
}

pub async fn all(store: &Store, user: UserId) -> Result<Vec<Entrant>> {
    sqlx::query_as("SELECT * FROM standings WHERE user_id = $1")
        .bind(user)
        .fetch_all(&mut *store.reader().await)
        .await
}

/// A server's best, best first.
pub async fn leaders(
    store: &Store,
    guild: GuildId,
    by: Ranking,
    skipped: u32,
    limit: u32,
) -> Result<Vec<Entrant>> {
    let query = ranked!(
        by,
        "SELECT * FROM standings WHERE guild_id = $1 ORDER BY ",
        COLUMN,
        " DESC, user_id LIMIT $2 OFFSET $3"
    );
    sqlx::query_as(query)
        .bind(guild)
        .bind(limit)
        .bind(skipped)
        .fetch_all(&mut *store.reader().await)
        .await
}

/// 1 for the best. Equals share a rank.
pub async fn rank(store: &Store, guild: GuildId, by: Ranking, user: UserId) -> Result<u32> {
    let query = ranked!(
        by,
        "SELECT 1 + COUNT(*) FROM standings WHERE guild_id = $1 AND ",
        COLUMN,
        " > (SELECT ",
        COLUMN,
        " FROM standings WHERE user_id = $2 AND guild_id = $1)"
    );
    sqlx::query_scalar(query).bind(guild).bind(user).fetch_one(&mut *store.reader().await).await
}

pub fn save(writes: &mut Writes, guild: GuildId, member: &Member, standing: Standing) {
    let Standing { rating: Rating(rating), wins, streak, longest_streak, played_at } = standing;
    let Glicko2Rating { rating, deviation, volatility } = rating;
    let Member { id, name } = member.clone();
    writes.add(
        "INSERT INTO standings (
             user_id, guild_id, name, rating, deviation, volatility, wins, streak, longest_streak,
             played_at)
         VALUES {rows} ON CONFLICT (user_id, guild_id) DO UPDATE SET
             name = excluded.name, rating = excluded.rating, deviation = excluded.deviation,
             volatility = excluded.volatility, wins = excluded.wins, streak = excluded.streak,
             longest_streak = excluded.longest_streak, played_at = excluded.played_at",
        row![
            id,
            guild,
            name,
            rating,
            deviation,
            volatility,
            wins,
            streak,
            longest_streak,
            played_at
        ],
    );
}

pub fn rename(writes: &mut Writes, guild: GuildId, member: &Member) {
    writes.add(
        "WITH new (user_id, guild_id, name) AS (VALUES {rows})
         UPDATE standings SET name = new.name FROM new
         WHERE standings.user_id = new.user_id AND standings.guild_id = new.guild_id",
        row![member.id, guild, member.name.clone()],
    );
}
