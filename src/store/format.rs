//! What a database's ledger of migrations says about it.

use std::cmp::Ordering;
use std::fmt::Display;

use anyhow::bail;
use sqlx::migrate::Migrator;

/// What a sound database needs before it can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DatabaseState {
    /// It is missing or empty, and will be created.
    New,
    /// It is in this older format, and will be migrated.
    Outdated(i64),
    Current,
}

/// The table in which sqlx lists the migrations that it has applied.
pub const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

impl DatabaseState {
    /// `format` is the last migration that was applied, and `tables` are all that there are.
    pub(super) fn of(
        name: impl Display,
        format: Option<i64>,
        tables: &[String],
        known: &Migrator,
    ) -> anyhow::Result<Self> {
        let Some(format) = format else {
            if tables.iter().any(|table| table != MIGRATIONS_TABLE) {
                bail!("{name} is another program's database. Choose another");
            }
            return Ok(Self::New);
        };
        let latest = known.iter().map(|migration| migration.version).max();
        match Some(format).cmp(&latest) {
            Ordering::Equal => Ok(Self::Current),
            Ordering::Less => Ok(Self::Outdated(format)),
            Ordering::Greater => bail!(
                "{name} is from a newer release (format {format}), and was left as it is. Upgrade mancala, or restore a backup"
            ),
        }
    }
}
