//! Changes that are stored together or not at all.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::Arc;

use super::value::{Columns, DbType, DbValue};
use crate::game::Version;

#[derive(Default)]
pub struct Writes(Vec<Statement>);

pub struct Statement {
    /// The SQL, with `$1`, `$2` and so on for its values.
    pub sql: Cow<'static, str>,
    pub values: Vec<DbValue>,
    is_guard: bool,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum CommitError {
    #[error("conflict with a concurrent change")]
    Conflict,
    #[error(transparent)]
    Database(Arc<sqlx::Error>),
}

pub type CommitResult = Result<(), CommitError>;

impl Writes {
    pub fn of(add: impl FnOnce(&mut Self)) -> Self {
        let mut writes = Self::default();
        add(&mut writes);
        writes
    }

    pub fn append(&mut self, mut later: Self) {
        self.0.append(&mut later.0);
    }

    pub(super) fn statements(&self) -> &[Statement] {
        &self.0
    }

    pub(super) fn add(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<DbValue>) {
        self.0.push(Statement { sql: sql.into(), values, is_guard: false });
    }

    /// Adds a statement that must change a row, or else the whole commit fails with a conflict.
    pub(super) fn guard(&mut self, sql: impl Into<Cow<'static, str>>, values: Vec<DbValue>) {
        self.0.push(Statement { sql: sql.into(), values, is_guard: true });
    }

    pub(super) fn insert(&mut self, table: &str, row: Columns) {
        self.add(insert_sql(table, &row.names), row.values);
    }

    /// Conflicts if the table has a row with the same key.
    pub(super) fn insert_or_conflict(&mut self, table: &str, row: Columns) {
        self.guard(insert_sql(table, &row.names) + " ON CONFLICT DO NOTHING", row.values);
    }

    /// Inserts `row` with an `ON CONFLICT` clause, whose `values` are numbered after the row's.
    pub(super) fn insert_or_update(
        &mut self,
        table: &str,
        mut row: Columns,
        on_conflict: &str,
        values: Vec<DbValue>,
    ) {
        let insert = insert_sql(table, &row.names);
        row.values.extend(values);
        self.add(format!("{insert} ON CONFLICT {on_conflict}"), row.values);
    }

    /// Sets some columns of the row with this `key`, and makes the row if there is none.
    pub(super) fn upsert(&mut self, table: &str, key: Columns, columns: Columns) {
        let (sql, values) = upsert_sql(table, key, columns);
        self.add(sql, values);
    }

    /// Upserts, and conflicts unless the row is missing or has the version before the one in
    /// `columns`.
    pub(super) fn upsert_next_version(&mut self, table: &str, key: Columns, columns: Columns) {
        let (sql, values) = upsert_sql(table, key, columns);
        self.guard(format!("{sql} WHERE {table}.version = excluded.version - 1"), values);
    }

    /// Updates a row to `version`, and conflicts unless it has the version before that.
    pub(super) fn update_to_version(
        &mut self,
        table: &str,
        id: impl DbType,
        version: Version,
        columns: Columns,
    ) {
        let mut sql = format!("UPDATE {table} SET version = $2");
        for (number, name) in (3..).zip(columns.names) {
            write!(sql, ", {name} = ${number}").expect("a string takes any text");
        }
        sql += " WHERE id = $1 AND version = $2 - 1";
        let mut values = vec![id.encode(), version.encode()];
        values.extend(columns.values);
        self.guard(sql, values);
    }
}

impl Statement {
    pub fn is_conflict(&self, rows_changed: u64) -> bool {
        self.is_guard && rows_changed == 0
    }
}

impl CommitError {
    /// Whether the error comes from the database itself, and not from these writes.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Conflict => false,
            Self::Database(error) => super::is_outage(error),
        }
    }
}

impl From<sqlx::Error> for CommitError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(Arc::new(error))
    }
}

fn insert_sql(table: &str, names: &[&str]) -> String {
    let placeholders: Vec<_> = (1..=names.len()).map(|number| format!("${number}")).collect();
    format!("INSERT INTO {table} ({}) VALUES ({})", names.join(", "), placeholders.join(", "))
}

fn upsert_sql(table: &str, key: Columns, columns: Columns) -> (String, Vec<DbValue>) {
    let key_names = key.names.join(", ");
    let updates = columns.names.iter().map(|name| format!("{name} = excluded.{name}"));
    let updates = updates.collect::<Vec<_>>().join(", ");
    let row = key.and(columns);
    let insert = insert_sql(table, &row.names);
    (format!("{insert} ON CONFLICT ({key_names}) DO UPDATE SET {updates}"), row.values)
}
