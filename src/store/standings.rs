//! Queries on `standings`: ratings and leaderboards.

use skillratings::glicko2::Glicko2Rating;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::{Connection, Result, Session, Writer};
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
            },
        })
    }
}

impl<C: Connection> Session<C> {
    pub async fn standing(&mut self, guild: GuildId, user: UserId) -> Result<Option<Standing>> {
        let query = sqlx::query_as("SELECT * FROM standings WHERE user_id = $1 AND guild_id = $2");
        let entrant: Option<Entrant> =
            query.bind(user).bind(guild).fetch_optional(&mut *self.0).await?;
        Ok(entrant.map(|entrant| entrant.standing))
    }

    pub async fn standings_of(&mut self, user: UserId) -> Result<Vec<Entrant>> {
        sqlx::query_as("SELECT * FROM standings WHERE user_id = $1")
            .bind(user)
            .fetch_all(&mut *self.0)
            .await
    }

    /// A server's best, best first.
    pub async fn leaders(
        &mut self,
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
        sqlx::query_as(query).bind(guild).bind(limit).bind(skipped).fetch_all(&mut *self.0).await
    }

    /// 1 for the best. Equals share a rank.
    pub async fn rank(&mut self, guild: GuildId, by: Ranking, user: UserId) -> Result<u32> {
        let query = ranked!(
            by,
            "SELECT 1 + COUNT(*) FROM standings WHERE guild_id = $1 AND ",
            COLUMN,
            " > (SELECT ",
            COLUMN,
            " FROM standings WHERE user_id = $2 AND guild_id = $1)"
        );
        sqlx::query_scalar(query).bind(guild).bind(user).fetch_one(&mut *self.0).await
    }
}

impl Writer {
    pub async fn save_standing(
        &mut self,
        guild: GuildId,
        member: &Member,
        standing: Standing,
    ) -> Result<()> {
        let Rating(rating) = standing.rating;
        sqlx::query(
            "INSERT INTO standings (
                 user_id, guild_id, name, rating, deviation, volatility, wins, streak, longest_streak)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (user_id, guild_id) DO UPDATE SET
                 name = $3, rating = $4, deviation = $5, volatility = $6, wins = $7, streak = $8,
                 longest_streak = $9",
        )
        .bind(member.id)
        .bind(guild)
        .bind(&member.name)
        .bind(rating.rating)
        .bind(rating.deviation)
        .bind(rating.volatility)
        .bind(standing.wins)
        .bind(standing.streak)
        .bind(standing.longest_streak)
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}
