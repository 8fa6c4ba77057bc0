//! Queries on `puzzles` and `puzzle_tries`.

use super::{Connection, Error, Result, Session, Writer};
use crate::coach::{Day, Problem, Tries};
use crate::game::UserId;
use crate::rules::{Pit, Position};

impl<C: Connection> Session<C> {
    pub async fn puzzle(&mut self, day: Day) -> Result<Option<Problem>> {
        let query = sqlx::query_as("SELECT start, solution FROM puzzles WHERE day = $1");
        let problem = |(start, letters): (Position, String)| {
            Problem::new(start, Pit::parse_line(&letters).map_err(Error::decode)?)
                .map_err(Error::decode)
        };
        query.bind(day).fetch_optional(&mut *self.0).await?.map(problem).transpose()
    }

    pub async fn tries(&mut self, user: UserId, day: Day) -> Result<Tries> {
        let query =
            sqlx::query_scalar("SELECT tries FROM puzzle_tries WHERE user_id = $1 AND day = $2");
        let signs: Option<String> = query.bind(user).bind(day).fetch_optional(&mut *self.0).await?;
        Ok(decode(&signs.unwrap_or_default()))
    }

    pub async fn all_tries(&mut self, user: UserId) -> Result<Vec<(Day, Tries)>> {
        let query =
            sqlx::query_as("SELECT day, tries FROM puzzle_tries WHERE user_id = $1 ORDER BY day");
        let rows: Vec<(Day, String)> = query.bind(user).fetch_all(&mut *self.0).await?;
        Ok(rows.into_iter().map(|(day, signs)| (day, decode(&signs))).collect())
    }

    /// Latest first.
    pub async fn solved_days(&mut self, user: UserId) -> Result<Vec<Day>> {
        sqlx::query_scalar(
            "SELECT day FROM puzzle_tries WHERE user_id = $1 AND solved_on_the_day = 1
             ORDER BY day DESC",
        )
        .bind(user)
        .fetch_all(&mut *self.0)
        .await
    }
}

impl Writer {
    /// Does nothing if the day has its puzzle.
    pub async fn save_puzzle(&mut self, day: Day, puzzle: &Problem) -> Result<()> {
        sqlx::query(
            "INSERT INTO puzzles (day, start, solution) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(day)
        .bind(puzzle.solution.setup().start)
        .bind(puzzle.solution.letters())
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }

    pub async fn save_tries(
        &mut self,
        user: UserId,
        day: Day,
        tries: &Tries,
        solved_on_the_day: bool,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO puzzle_tries (user_id, day, tries, solved_on_the_day) VALUES ($1, $2, $3, $4)
             ON CONFLICT (user_id, day) DO UPDATE SET tries = $3, solved_on_the_day = $4",
        )
        .bind(user)
        .bind(day)
        .bind(
            tries.0.iter().map(|&was_right| if was_right { '+' } else { '-' }).collect::<String>(),
        )
        .bind(solved_on_the_day)
        .execute(&mut *self.0)
        .await?;
        Ok(())
    }
}

fn decode(signs: &str) -> Tries {
    Tries(signs.chars().map(|sign| sign == '+').collect())
}
