//! A query, written once for SQLite and PostgreSQL.

use std::borrow::Cow;

use tracing::warn;

use super::value::{DbType, DbValue, FromDbRow};
use super::{Error, Result, Store};

pub struct Select {
    sql: Cow<'static, str>,
    values: Vec<DbValue>,
}

pub fn select(sql: impl Into<Cow<'static, str>>) -> Select {
    Select { sql: sql.into(), values: Vec::new() }
}

impl Select {
    pub fn bind(mut self, value: impl DbType) -> Self {
        self.values.push(value.encode());
        self
    }

    pub async fn all<T: FromDbRow>(self, store: &Store) -> Result<Vec<T>> {
        store.read(&self.sql, &self.values).await?.iter().map(T::from_db_row).collect()
    }

    /// Like [`Self::all`], but logs and skips rows that cannot be decoded, so that one bad row does
    /// not break a list.
    pub async fn all_readable<T: FromDbRow>(self, store: &Store) -> Result<Vec<T>> {
        let mut readable = Vec::new();
        for row in store.read(&self.sql, &self.values).await? {
            match T::from_db_row(&row) {
                Ok(item) => readable.push(item),
                Err(error) => {
                    let id = row.get::<i64>("id").ok();
                    warn!(id, "a row that cannot be read is left out of a list: {error}");
                }
            }
        }
        Ok(readable)
    }

    /// For a query that finds one row at most.
    pub async fn optional<T: FromDbRow>(self, store: &Store) -> Result<Option<T>> {
        Ok(self.all(store).await?.pop())
    }

    pub async fn one<T: FromDbRow>(self, store: &Store) -> Result<T> {
        self.optional(store).await?.ok_or(Error::RowNotFound)
    }
}
