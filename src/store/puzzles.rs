//! Queries on `puzzles` and `puzzle_tries`.

use super::writes::row;
use super::{Error, Result, Store, Writes};
use crate::coach::{Day, Problem, Tries};
use crate::game::UserId;
use crate::rules::{Pit, Position};

pub async fn find(store: &Store, day: Day) -> Result<Option<Problem>> {
    let query = sqlx::query_as("SELECT start, solution FROM puzzles WHERE day = $1");
    let problem = |(start, letters): (Position, String)| {
        Problem::new(start, Pit::parse_line(&letters).map_err(Error::decode)?)
            .map_err(Error::decode)
    };
    query.bind(day).fetch_optional(&mut *store.reader().await).await?.map(problem).transpose()
}

pub async fn tries(store: &Store, user: UserId, day: Day) -> Result<Tries> {
    let query =
        sqlx::query_scalar("SELECT tries FROM puzzle_tries WHERE user_id = $1 AND day = $2");
    let signs: Option<String> =
        query.bind(user).bind(day).fetch_optional(&mut *store.reader().await).await?;
    Ok(decode(&signs.unwrap_or_default()))
}

pub async fn all_tries(store: &Store, user: UserId) -> Result<Vec<(Day, Tries)>> {
    let query =
        sqlx::query_as("SELECT day, tries FROM puzzle_tries WHERE user_id = $1 ORDER BY day");
    let rows: Vec<(Day, String)> = query.bind(user).fetch_all(&mut *store.reader().await).await?;
    Ok(rows.into_iter().map(|(day, signs)| (day, decode(&signs))).collect())
}

/// Latest first.
pub async fn solved_days(store: &Store, user: UserId) -> Result<Vec<Day>> {
    sqlx::query_scalar(
        "SELECT day FROM puzzle_tries WHERE user_id = $1 AND solved_on_the_day = 1
         ORDER BY day DESC",
    )
    .bind(user)
    .fetch_all(&mut *store.reader().await)
    .await
}

/// Does nothing if the day has its puzzle.
pub fn add(writes: &mut Writes, day: Day, puzzle: &Problem) {
    writes.add(
        "INSERT INTO puzzles (day, start, solution) VALUES {rows} ON CONFLICT DO NOTHING",
        row![day, puzzle.solution.setup().start, puzzle.solution.letters()],
    );
}

pub fn save_tries(writes: &mut Writes, user: UserId, day: Day, tries: &Tries, on_the_day: bool) {
    let signs: String =
        tries.0.iter().map(|&was_right| if was_right { '+' } else { '-' }).collect();
    writes.add(
        "INSERT INTO puzzle_tries (user_id, day, tries, solved_on_the_day) VALUES {rows}
         ON CONFLICT (user_id, day) DO UPDATE SET
             tries = excluded.tries, solved_on_the_day = excluded.solved_on_the_day",
        row![user, day, signs, on_the_day],
    );
}

fn decode(signs: &str) -> Tries {
    Tries(signs.chars().map(|sign| sign == '+').collect())
}
