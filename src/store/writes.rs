//! Changes that are stored together or not at all.
//!
//! Every statement takes its values as a list of rows. So many taps' changes, which have the same
//! statements, go to the database as one query.

use std::fmt::Write;

use futures_util::TryStreamExt;
use sqlx::error::BoxDynError;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Arguments, AssertSqlSafe, Encode, Executor, Sqlite, SqliteConnection, Type};

#[derive(Default)]
pub struct Writes(Vec<(Statement, Row)>);

/// SQL with `{rows}` where its values go.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Statement {
    sql: &'static str,
    /// It must change one row of the table for each of its own.
    is_guard: bool,
}

pub type Row = Vec<Box<dyn Value>>;

pub trait Value: Send + Sync {
    fn add_to(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError>;
}

impl<T: for<'q> Encode<'q, Sqlite> + Type<Sqlite> + Send + Sync> Value for T {
    fn add_to(&self, arguments: &mut SqliteArguments) -> Result<(), BoxDynError> {
        arguments.add(self)
    }
}

macro_rules! row {
    ($($value:expr),* $(,)?) => {
        vec![$(Box::new($value) as Box<dyn $crate::store::writes::Value>),*]
    };
}
pub(super) use row;

impl Writes {
    pub fn of(add: impl FnOnce(&mut Self)) -> Self {
        let mut writes = Self::default();
        add(&mut writes);
        writes
    }

    pub(super) fn add(&mut self, sql: &'static str, row: Row) {
        self.0.push((Statement { sql, is_guard: false }, row));
    }

    /// Unless `sql` changes a row, none of these writes is stored.
    pub(super) fn guard(&mut self, sql: &'static str, row: Row) {
        self.0.push((Statement { sql, is_guard: true }, row));
    }

    pub fn append(&mut self, mut later: Self) {
        self.0.append(&mut later.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has_shape_of(&self, other: &Self) -> bool {
        self.statements().eq(other.statements())
    }

    fn statements(&self) -> impl Iterator<Item = Statement> {
        self.0.iter().map(|&(statement, _)| statement)
    }
}

/// Runs writes of one shape after a savepoint named `writes`, and says whether every guard held.
/// If not, or after an error, the caller must roll back to it.
pub(super) async fn run(db: &mut SqliteConnection, group: &[&Writes]) -> sqlx::Result<bool> {
    let (mut sql, mut arguments) = ("SAVEPOINT writes".to_owned(), SqliteArguments::default());
    for (index, (statement, first)) in group[0].0.iter().enumerate() {
        let row = format!("({})", vec!["?"; first.len()].join(","));
        let rows = vec![row.as_str(); group.len()].join(",");
        write!(sql, ";{}", statement.sql.replace("{rows}", &rows)).ok();
        for value in group.iter().flat_map(|writes| &writes.0[index].1) {
            value.add_to(&mut arguments).map_err(sqlx::Error::Encode)?;
        }
    }
    let mut results = db.execute_many(sqlx::query_with(AssertSqlSafe(sql), arguments));
    results.try_next().await?;
    for statement in group[0].statements() {
        let changed = results.try_next().await?.map(|result| result.rows_affected());
        if statement.is_guard && changed != Some(group.len() as u64) {
            return Ok(false);
        }
    }
    Ok(true)
}
