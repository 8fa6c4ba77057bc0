//! Copies a whole database into an empty one, between SQLite and PostgreSQL in either direction.
//!
//! The source is read in one snapshot, a few rows at a time. The target is created, filled and
//! checked in one transaction, so a copy that fails leaves it unchanged.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, ensure};
use futures_util::stream::{BoxStream, StreamExt, TryStreamExt};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, PgConnection, Postgres, Sqlite, SqliteConnection,
    Transaction,
};

use super::database::Location;
use super::migrations::DURABLE_TABLES;
use super::postgres::{DatabaseServer, schema};
use super::value::{ColumnKind, DbRow, DbValue, arguments};
use super::{Database, Result, migrations};

/// Merely starting the bot writes to these tables, so their rows do not make a target used.
const WRITTEN_AT_START: [&str; 3] = ["globals", "outages", "jobs"];
/// This is under the limit on parameters of both SQLite and PostgreSQL.
const VALUES_PER_INSERT: usize = 5000;

/// How far a copy has come with one table.
#[derive(Clone, Copy, Debug)]
pub struct CopyProgress {
    pub table: &'static str,
    pub copied: u64,
    pub rows: u64,
}

/// A connection to SQLite or PostgreSQL.
enum DbConnection<'a> {
    Sqlite(SqliteConnection),
    Postgres(Box<PgConnection>, &'a DatabaseServer),
}

/// A transaction on SQLite or PostgreSQL.
enum DbTransaction<'a> {
    Sqlite(Transaction<'a, Sqlite>),
    Postgres(Transaction<'a, Postgres>, &'a DatabaseServer),
}

/// A fingerprint that is the same for the same rows, in any order.
#[derive(Default, PartialEq, Eq)]
struct Checksum {
    rows: u64,
    sum: u64,
}

/// Copies every table, and returns the number of rows. The source must be in the current format.
pub async fn copy(
    source: &Database,
    target: &Database,
    report: impl FnMut(CopyProgress),
) -> anyhow::Result<u64> {
    target.examine().await?;
    // PostgreSQL is claimed later, inside the transaction that fills it.
    let _lock = match &target.0 {
        Location::File(file) => {
            Some(file.try_claim()?.with_context(|| format!("a bot is serving {target}"))?)
        }
        Location::Server(_) => None,
    };
    let mut from = DbConnection::to(source).await?;
    let mut to = DbConnection::to(target).await?;
    let copied = fill(from.begin().await?, to.begin().await?, report).await;
    to.close().await?;
    from.close().await?;
    copied.with_context(|| format!("nothing was copied to {target}"))
}

async fn fill(
    mut from: DbTransaction<'_>,
    mut to: DbTransaction<'_>,
    mut report: impl FnMut(CopyProgress),
) -> anyhow::Result<u64> {
    to.migrate().await?;
    for table in DURABLE_TABLES {
        if WRITTEN_AT_START.contains(&table) {
            to.execute(&format!("DELETE FROM {table}"), &[]).await?;
        }
        ensure!(
            to.count(table).await? == 0,
            "it has data in {table}, and only an empty database is filled"
        );
    }
    let mut total = 0;
    for table in DURABLE_TABLES {
        let copied = copy_table(&mut from, &mut to, table, &mut report).await;
        total += copied.with_context(|| format!("in {table}"))?;
    }
    to.commit().await?;
    Ok(total)
}

async fn copy_table(
    from: &mut DbTransaction<'_>,
    to: &mut DbTransaction<'_>,
    table: &'static str,
    report: &mut impl FnMut(CopyProgress),
) -> anyhow::Result<u64> {
    let (names, kinds): (Vec<_>, Vec<_>) = to.columns(table).await?.into_iter().unzip();
    let names = names.join(", ");
    let rows = from.count(table).await?;
    let mut read = Checksum::default();
    let select = format!("SELECT {names} FROM {table}");
    let mut chunks = from.rows(&select, &kinds).chunks(VALUES_PER_INSERT / kinds.len());
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.into_iter().collect::<Result<Vec<_>>>()?;
        let placeholders = to.placeholders(chunk.len(), kinds.len());
        let insert = format!("INSERT INTO {table} ({names}) VALUES {placeholders}");
        to.execute(&insert, chunk.iter().flatten()).await?;
        for row in &chunk {
            read.add(row);
        }
        report(CopyProgress { table, copied: read.rows, rows });
    }
    let mut stored = to.rows(&select, &kinds);
    let mut written = Checksum::default();
    while let Some(row) = stored.try_next().await? {
        written.add(&row);
    }
    ensure!(read.rows == rows && written == read, "the copy differs from the original");
    Ok(rows)
}

impl<'a> DbConnection<'a> {
    async fn to(database: &'a Database) -> anyhow::Result<Self> {
        Ok(match &database.0 {
            Location::File(file) => {
                file.create_if_missing()?;
                Self::Sqlite(file.options.clone().create_if_missing(true).connect().await?)
            }
            Location::Server(server) => Self::Postgres(Box::new(server.connect().await?), server),
        })
    }

    async fn begin(&mut self) -> Result<DbTransaction<'_>> {
        Ok(match self {
            Self::Sqlite(db) => DbTransaction::Sqlite(db.begin().await?),
            Self::Postgres(db, server) => {
                let snapshot = db.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ").await?;
                DbTransaction::Postgres(snapshot, server)
            }
        })
    }

    async fn close(self) -> Result<()> {
        match self {
            Self::Sqlite(db) => db.close().await,
            Self::Postgres(db, _) => db.close().await,
        }
    }
}

impl DbTransaction<'_> {
    async fn migrate(&mut self) -> anyhow::Result<()> {
        match self {
            Self::Sqlite(db) => migrations::SQLITE.run(&mut **db).await?,
            Self::Postgres(db, server) => {
                schema::prepare(db, &server.address).await?.context("a bot is serving it")?;
            }
        }
        Ok(())
    }

    async fn commit(self) -> Result<()> {
        match self {
            Self::Sqlite(db) => db.commit().await,
            Self::Postgres(mut db, _) => {
                // Update the planner's statistics, or PostgreSQL would think the tables empty.
                let analyze = format!("ANALYZE {}", DURABLE_TABLES.join(", "));
                sqlx::query(AssertSqlSafe(analyze)).execute(&mut *db).await?;
                db.commit().await
            }
        }
    }

    async fn columns(&mut self, table: &str) -> Result<Vec<(String, ColumnKind)>> {
        let sql = match self {
            Self::Sqlite(_) => format!("SELECT name, type FROM pragma_table_info('{table}')"),
            Self::Postgres(_, _) => format!(
                "SELECT CAST(attname AS TEXT), format_type(atttypid, NULL) FROM pg_attribute
                 WHERE attrelid = CAST('{table}' AS regclass) AND attnum > 0 AND NOT attisdropped"
            ),
        };
        let rows: Vec<DbRow> = self.select(&sql).try_collect().await?;
        let mut columns = Vec::new();
        for row in rows {
            let name: String = row.get(0)?;
            let type_name: String = row.get(1)?;
            let kind = match type_name.to_lowercase().as_str() {
                "text" => ColumnKind::Text,
                "real" | "double precision" => ColumnKind::Real,
                _ => ColumnKind::Integer,
            };
            columns.push((name, kind));
        }
        Ok(columns)
    }

    async fn count(&mut self, table: &str) -> Result<u64> {
        let sql = format!("SELECT COUNT(*) FROM {table}");
        let rows: Vec<DbRow> = self.select(&sql).try_collect().await?;
        let row = rows.first().ok_or(sqlx::Error::RowNotFound)?;
        let count: i64 = row.get(0)?;
        Ok(count.cast_unsigned())
    }

    fn rows<'a>(
        &'a mut self,
        sql: &str,
        kinds: &'a [ColumnKind],
    ) -> BoxStream<'a, Result<Vec<DbValue>>> {
        let values = |row: DbRow| {
            kinds.iter().enumerate().map(|(index, &kind)| row.value(index, kind)).collect()
        };
        self.select(sql).map(move |row| row.and_then(values)).boxed()
    }

    fn select(&mut self, sql: &str) -> BoxStream<'_, Result<DbRow>> {
        match self {
            Self::Sqlite(db) => {
                sqlx::query(AssertSqlSafe(sql)).fetch(&mut **db).map_ok(DbRow::Sqlite).boxed()
            }
            Self::Postgres(db, _) => {
                sqlx::query(AssertSqlSafe(sql)).fetch(&mut **db).map_ok(DbRow::Postgres).boxed()
            }
        }
    }

    /// The placeholders for an insert, such as `($1,$2),($3,$4)`.
    fn placeholders(&self, rows: usize, width: usize) -> String {
        let placeholder = |number| match self {
            // SQLite is slow to look up thousands of numbered placeholders.
            Self::Sqlite(_) => "?".to_owned(),
            Self::Postgres(_, _) => format!("${number}"),
        };
        let all: Vec<_> = (1..=rows * width).map(placeholder).collect();
        let rows: Vec<_> = all.chunks(width).map(|row| format!("({})", row.join(","))).collect();
        rows.join(",")
    }

    async fn execute(
        &mut self,
        sql: &str,
        values: impl IntoIterator<Item = &DbValue>,
    ) -> Result<()> {
        let sql = AssertSqlSafe(sql);
        match self {
            Self::Sqlite(db) => {
                let statement = sqlx::query_with(sql, arguments::<Sqlite>(values)?);
                statement.execute(&mut **db).await?;
            }
            Self::Postgres(db, _) => {
                let statement = sqlx::query_with(sql, arguments::<Postgres>(values)?);
                statement.execute(&mut **db).await?;
            }
        }
        Ok(())
    }
}

impl Checksum {
    fn add(&mut self, row: &[DbValue]) {
        let mut hasher = DefaultHasher::new();
        for value in row {
            match value {
                DbValue::Integer(integer) => integer.hash(&mut hasher),
                DbValue::Real(real) => real.map(f64::to_bits).hash(&mut hasher),
                DbValue::Text(text) => text.hash(&mut hasher),
            }
        }
        self.rows += 1;
        self.sum = self.sum.wrapping_add(hasher.finish());
    }
}
