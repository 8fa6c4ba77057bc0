//! Queries on `puzzles`, `puzzle_tries` and `extra_puzzles`.

use super::query::query;
use super::value::{FromRow, Row, columns, values};
use super::{Error, Result, Store, Writes};
use crate::chat::{GuildId, Member, UserId};
use crate::coach::{Day, Effort, ExtraPuzzle, Problem, Tries};
use crate::records::Season;
use crate::rules::{GameKind, Pit};

impl FromRow for Problem {
    fn from_row(row: &Row) -> Result<Self> {
        let pits = Pit::parse_line(&row.get::<String>("solution")?).map_err(Error::decode)?;
        Self::new(row.get("kind")?, row.get("start")?, pits).map_err(Error::decode)
    }
}

impl FromRow for ExtraPuzzle {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            grade: row.get("grade")?,
            puzzle: Problem::from_row(row)?,
            tries: decode(&row.get::<String>("tries")?),
        })
    }
}

impl FromRow for Effort {
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            game: row.get("kind")?,
            day: row.get("day")?,
            tries: decode(&row.get::<String>("tries")?),
            was_begun_on_the_day: row.get("begun_on_the_day")?,
            has_counted: row.get("solved_on_the_day")?,
            server: row.get("guild_id")?,
        })
    }
}

pub async fn find(store: &Store, kind: GameKind, day: Day) -> Result<Option<Problem>> {
    let query = query("SELECT * FROM puzzles WHERE day = $1 AND kind = $2");
    query.bind(day).bind(kind).optional(store).await
}

pub async fn extra(store: &Store, user: UserId, kind: GameKind) -> Result<Option<ExtraPuzzle>> {
    let query = query("SELECT * FROM extra_puzzles WHERE user_id = $1 AND kind = $2");
    query.bind(user).bind(kind).optional(store).await
}

pub async fn effort(
    store: &Store,
    user: UserId,
    kind: GameKind,
    day: Day,
) -> Result<Option<Effort>> {
    let query = query("SELECT * FROM puzzle_tries WHERE user_id = $1 AND day = $2 AND kind = $3");
    query.bind(user).bind(day).bind(kind).optional(store).await
}

pub async fn all_efforts(store: &Store, user: UserId) -> Result<Vec<Effort>> {
    query("SELECT * FROM puzzle_tries WHERE user_id = $1 ORDER BY day, kind")
        .bind(user)
        .all(store)
        .await
}

/// Latest first.
pub async fn solved_days(store: &Store, user: UserId, kind: GameKind) -> Result<Vec<Day>> {
    query(
        "SELECT day FROM puzzle_tries WHERE user_id = $1 AND kind = $2 AND solved_on_the_day = 1
         ORDER BY day DESC",
    )
    .bind(user)
    .bind(kind)
    .all(store)
    .await
}

/// The days on which either game's puzzle was solved there, from `latest` back.
pub async fn days_solved_in(store: &Store, guild: GuildId, latest: Day) -> Result<Vec<Day>> {
    let query = query(
        "SELECT DISTINCT day FROM puzzle_tries WHERE guild_id = $1 AND day <= $2 ORDER BY day DESC",
    );
    query.bind(guild).bind(latest).all(store).await
}

pub async fn is_solved_in(store: &Store, guild: GuildId, day: Day) -> Result<bool> {
    let query =
        query("SELECT EXISTS (SELECT 1 FROM puzzle_tries WHERE guild_id = $1 AND day = $2)");
    query.bind(guild).bind(day).one(store).await
}

/// Who solved a puzzle of the day in the season's server, apart from any who are off its leaderboards.
pub async fn solvers(store: &Store, season: Season, day: Day) -> Result<Vec<Member>> {
    let query = query(
        "SELECT user_id, MAX(name) FROM puzzle_tries JOIN standings USING (user_id, guild_id)
         WHERE guild_id = $1 AND day = $3 GROUP BY user_id
         HAVING MAX(CASE WHEN season = $2 THEN is_removed ELSE 0 END) = 0 ORDER BY 2",
    );
    let rows = query.bind(season.guild).bind(season.number).bind(day).all(store).await?;
    Ok(rows.into_iter().map(|(id, name)| Member { id, name }).collect())
}

/// Does nothing if the day has its puzzle.
pub fn add(writes: &mut Writes, day: Day, puzzle: &Problem) {
    writes.add(
        "INSERT INTO puzzles (day, kind, start, solution) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING",
        values![day, puzzle.kind(), puzzle.solution.setup().start, puzzle.solution.letters()],
    );
}

pub fn save_effort(writes: &mut Writes, user: UserId, effort: &Effort) {
    let columns = columns! {
        tries: encode(&effort.tries),
        begun_on_the_day: effort.was_begun_on_the_day,
        solved_on_the_day: effort.has_counted,
        guild_id: effort.server,
    };
    let key = columns! { user_id: user, day: effort.day, kind: effort.game };
    writes.upsert("puzzle_tries", key, columns);
}

pub fn save_extra(writes: &mut Writes, user: UserId, extra: &ExtraPuzzle) {
    let columns = columns! {
        number: extra.number,
        grade: extra.grade,
        start: extra.puzzle.solution.setup().start,
        solution: extra.puzzle.solution.letters(),
        tries: encode(&extra.tries),
    };
    writes.upsert("extra_puzzles", columns! { user_id: user, kind: extra.puzzle.kind() }, columns);
}

fn encode(tries: &Tries) -> String {
    tries.0.iter().map(|&was_right| if was_right { '+' } else { '-' }).collect()
}

fn decode(signs: &str) -> Tries {
    Tries(signs.chars().map(|sign| sign == '+').collect())
}
