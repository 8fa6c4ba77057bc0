//! Queries on `puzzles`, `puzzle_tries` and `extra_puzzles`.

use super::value::{DbRow, FromDbRow, columns, values};
use super::{Error, Result, Store, Writes};
use crate::chat::{GuildId, Member, UserId};
use crate::coach::{DailyProgress, Day, ExtraPuzzle, Problem, Tries};
use crate::records::Season;
use crate::rules::{GameKind, Pit};

impl FromDbRow for Problem {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        let pits = Pit::parse_line(&row.get::<String>("solution")?).map_err(Error::decode)?;
        let kind: GameKind = row.get("kind")?;
        Self::new(kind.standard(), row.get("start")?, pits).map_err(Error::decode)
    }
}

impl FromDbRow for ExtraPuzzle {
    fn from_db_row(row: &DbRow) -> Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            grade: row.get("grade")?,
            puzzle: Problem::from_db_row(row)?,
            tries: decode(&row.get::<String>("tries")?),
        })
    }
}

impl FromDbRow for DailyProgress {
    fn from_db_row(row: &DbRow) -> Result<Self> {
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
    let sql = "SELECT * FROM puzzles WHERE day = $1 AND kind = $2";
    store.optional(sql, values![day, kind]).await
}

pub async fn extra(store: &Store, user: UserId, kind: GameKind) -> Result<Option<ExtraPuzzle>> {
    let sql = "SELECT * FROM extra_puzzles WHERE user_id = $1 AND kind = $2";
    store.optional(sql, values![user, kind]).await
}

pub async fn daily_progress(
    store: &Store,
    user: UserId,
    kind: GameKind,
    day: Day,
) -> Result<Option<DailyProgress>> {
    let sql = "SELECT * FROM puzzle_tries WHERE user_id = $1 AND day = $2 AND kind = $3";
    store.optional(sql, values![user, day, kind]).await
}

pub async fn all_daily_progress(store: &Store, user: UserId) -> Result<Vec<DailyProgress>> {
    let sql = "SELECT * FROM puzzle_tries WHERE user_id = $1 ORDER BY day, kind";
    store.all(sql, values![user]).await
}

/// The days on which the user solved the daily puzzle in time, latest first.
pub async fn solved_days(store: &Store, user: UserId, kind: GameKind) -> Result<Vec<Day>> {
    let sql =
        "SELECT day FROM puzzle_tries WHERE user_id = $1 AND kind = $2 AND solved_on_the_day = 1
        ORDER BY day DESC";
    store.all(sql, values![user, kind]).await
}

/// The days up to `latest` on which anyone solved a daily puzzle in `guild`, latest first.
pub async fn days_solved_in(store: &Store, guild: GuildId, latest: Day) -> Result<Vec<Day>> {
    let sql =
        "SELECT DISTINCT day FROM puzzle_tries WHERE guild_id = $1 AND day <= $2 ORDER BY day DESC";
    store.all(sql, values![guild, latest]).await
}

pub async fn is_solved_in(store: &Store, guild: GuildId, day: Day) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM puzzle_tries WHERE guild_id = $1 AND day = $2)";
    store.one(sql, values![guild, day]).await
}

/// The members who solved a puzzle on `day` in the season's server, unless removed from the season.
pub async fn solvers(store: &Store, season: Season, day: Day) -> Result<Vec<Member>> {
    let sql = "SELECT user_id, MAX(name) FROM puzzle_tries JOIN standings USING (user_id, guild_id)
        WHERE guild_id = $1 AND day = $3 GROUP BY user_id
        HAVING MAX(CASE WHEN season = $2 THEN is_removed ELSE 0 END) = 0 ORDER BY 2";
    let rows = store.all(sql, values![season.guild, season.number, day]).await?;
    Ok(rows.into_iter().map(|(id, name)| Member { id, name }).collect())
}

/// Does nothing if the day has its puzzle.
pub fn add(writes: &mut Writes, day: Day, puzzle: &Problem) {
    let sql = "INSERT INTO puzzles (day, kind, start, solution) VALUES ($1, $2, $3, $4)
        ON CONFLICT DO NOTHING";
    writes.add(
        sql,
        values![day, puzzle.kind(), puzzle.solution.setup().start, puzzle.solution.letters()],
    );
}

pub fn save_daily_progress(writes: &mut Writes, user: UserId, progress: &DailyProgress) {
    let columns = columns! {
        tries: encode(&progress.tries),
        begun_on_the_day: progress.was_begun_on_the_day,
        solved_on_the_day: progress.has_counted,
        guild_id: progress.server,
    };
    let key = columns! { user_id: user, day: progress.day, kind: progress.game };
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
