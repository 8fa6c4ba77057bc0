//! Queries on `puzzles`, `puzzle_tries` and `extra_puzzles`.

use super::query::query;
use super::value::values;
use super::{Error, Result, Store, Writes};
use crate::chat::{GuildId, Member, UserId};
use crate::coach::{Day, ExtraPuzzle, Problem, Tries};
use crate::records::Season;
use crate::rules::{Pit, Position};

pub async fn find(store: &Store, day: Day) -> Result<Option<Problem>> {
    let query = query("SELECT start, solution FROM puzzles WHERE day = $1");
    let row = query.bind(day).optional(store).await?;
    row.map(|(start, letters): (Position, String)| problem(start, &letters)).transpose()
}

pub async fn extra(store: &Store, user: UserId) -> Result<Option<ExtraPuzzle>> {
    let query =
        query("SELECT number, grade, start, solution, tries FROM extra_puzzles WHERE user_id = $1");
    let extra = |(number, grade, start, letters, signs): (_, _, _, String, String)| {
        Ok(ExtraPuzzle { number, grade, puzzle: problem(start, &letters)?, tries: decode(&signs) })
    };
    query.bind(user).optional(store).await?.map(extra).transpose()
}

pub async fn tries(store: &Store, user: UserId, day: Day) -> Result<Tries> {
    let query = query("SELECT tries FROM puzzle_tries WHERE user_id = $1 AND day = $2");
    let signs: Option<String> = query.bind(user).bind(day).optional(store).await?;
    Ok(decode(&signs.unwrap_or_default()))
}

pub async fn all_tries(store: &Store, user: UserId) -> Result<Vec<(Day, Tries, Option<GuildId>)>> {
    let query =
        query("SELECT day, tries, guild_id FROM puzzle_tries WHERE user_id = $1 ORDER BY day");
    let rows: Vec<(Day, String, _)> = query.bind(user).all(store).await?;
    Ok(rows.into_iter().map(|(day, signs, guild)| (day, decode(&signs), guild)).collect())
}

/// Latest first.
pub async fn solved_days(store: &Store, user: UserId) -> Result<Vec<Day>> {
    query(
        "SELECT day FROM puzzle_tries WHERE user_id = $1 AND solved_on_the_day = 1
         ORDER BY day DESC",
    )
    .bind(user)
    .all(store)
    .await
}

/// Latest first.
pub async fn days_solved_in(store: &Store, guild: GuildId) -> Result<Vec<Day>> {
    let query =
        query("SELECT DISTINCT day FROM puzzle_tries WHERE guild_id = $1 ORDER BY day DESC");
    query.bind(guild).all(store).await
}

/// Who solved the day's puzzle in the season's server, apart from any who are off its leaderboards.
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
        "INSERT INTO puzzles (day, start, solution) VALUES {rows} ON CONFLICT DO NOTHING",
        values![day, puzzle.solution.setup().start, puzzle.solution.letters()],
    );
}

/// `guild` is where it was solved, if that was on the day.
pub fn save_tries(
    writes: &mut Writes,
    user: UserId,
    day: Day,
    tries: &Tries,
    on_the_day: bool,
    guild: Option<GuildId>,
) {
    writes.add(
        "INSERT INTO puzzle_tries (user_id, day, tries, solved_on_the_day, guild_id) VALUES {rows}
         ON CONFLICT (user_id, day) DO UPDATE SET
             tries = excluded.tries, solved_on_the_day = excluded.solved_on_the_day,
             guild_id = excluded.guild_id",
        values![user, day, encode(tries), on_the_day, guild],
    );
}

pub fn save_extra(writes: &mut Writes, user: UserId, extra: &ExtraPuzzle) {
    let ExtraPuzzle { number, grade, tries, .. } = extra;
    let solution = &extra.puzzle.solution;
    writes.add(
        "INSERT INTO extra_puzzles (user_id, number, grade, start, solution, tries) VALUES {rows}
         ON CONFLICT (user_id) DO UPDATE SET
             number = excluded.number, grade = excluded.grade, start = excluded.start,
             solution = excluded.solution, tries = excluded.tries",
        values![user, *number, *grade, solution.setup().start, solution.letters(), encode(tries)],
    );
}

fn problem(start: Position, letters: &str) -> Result<Problem> {
    Problem::new(start, Pit::parse_line(letters).map_err(Error::decode)?).map_err(Error::decode)
}

fn encode(tries: &Tries) -> String {
    tries.0.iter().map(|&was_right| if was_right { '+' } else { '-' }).collect()
}

fn decode(signs: &str) -> Tries {
    Tries(signs.chars().map(|sign| sign == '+').collect())
}
