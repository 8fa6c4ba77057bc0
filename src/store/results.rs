//! Queries on `results`, from which records are read.

use sqlx::FromRow;

use super::{Connection, Result, Session, Writer};
use crate::engine::Level;
use crate::game::{Game, GameResult, Record, Tally, UserId};

#[derive(FromRow)]
struct TallyRow {
    level: Option<Level>,
    wins: u32,
    losses: u32,
    draws: u32,
    longest_streak: u32,
    best_margin: u8,
}

#[derive(Default, FromRow)]
struct Latest {
    number: u32,
    streak: u32,
}

impl<C: Connection> Session<C> {
    pub async fn record(&mut self, user: UserId) -> Result<Record> {
        let latest = self.latest_result(user).await?;
        // The bound keeps out a game that ends between the two queries.
        let rows: Vec<TallyRow> = sqlx::query_as(
            "SELECT level,
                    COUNT(*) FILTER (WHERE outcome = 'win') AS wins,
                    COUNT(*) FILTER (WHERE outcome = 'loss') AS losses,
                    COUNT(*) FILTER (WHERE outcome = 'draw') AS draws,
                    MAX(streak) AS longest_streak,
                    COALESCE(MAX(margin), 0) AS best_margin
             FROM results WHERE user_id = $1 AND number <= $2 GROUP BY level",
        )
        .bind(user)
        .bind(latest.number)
        .fetch_all(&mut *self.0)
        .await?;

        let mut record = Record { current_streak: latest.streak, ..Record::default() };
        for TallyRow { level, wins, losses, draws, longest_streak, best_margin } in rows {
            record.tallies.insert(level, Tally { wins, losses, draws });
            record.longest_streak = record.longest_streak.max(longest_streak);
            record.best_margin = record.best_margin.max(best_margin);
        }
        Ok(record)
    }

    async fn latest_result(&mut self, user: UserId) -> Result<Latest> {
        sqlx::query_as(
            "SELECT number, streak FROM results WHERE user_id = $1 ORDER BY number DESC LIMIT 1",
        )
        .bind(user)
        .fetch_optional(&mut *self.0)
        .await
        .map(Option::unwrap_or_default)
    }
}

impl Writer {
    pub async fn add_result(&mut self, game: &Game, result: GameResult) -> Result<()> {
        let latest = self.latest_result(result.user).await?;
        sqlx::query(
            "INSERT INTO results (user_id, number, game_id, level, outcome, margin, streak)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(result.user)
        .bind(latest.number + 1)
        .bind(game.id)
        .bind(game.level())
        .bind(result.outcome)
        .bind(result.margin)
        .bind(result.streak_after(latest.streak))
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}
