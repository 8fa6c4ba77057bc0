//! All SQL, in a file for each table, written once for SQLite and PostgreSQL. No transaction reads:
//! a change is collected in [`Writes`], and stored only if the versions that it read are unchanged.

mod backend;
pub mod challenge_pings;
mod claim;
mod copy;
pub mod daily_posts;
mod database;
pub mod deletions;
mod encodings;
mod game_row;
pub mod games;
pub mod hints;
pub mod jobs;
pub mod leases;
pub mod messages;
mod migrations;
pub mod outages;
mod postgres;
pub mod puzzles;
pub mod queues;
pub mod results;
pub mod reviews;
pub mod servers;
#[cfg(test)]
pub mod simulated;
mod sqlite;
pub mod standings;
#[cfg(test)]
pub mod tests;
pub mod tournaments;
mod url;
pub mod users;
mod value;
mod writes;

use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;

pub use backend::Store;
pub use claim::Claim;
pub use copy::{CopyProgress, copy};
pub use database::{Database, DatabaseCounts};
pub use migrations::DatabaseState;
pub use postgres::{PostgresSettings, is_postgres_variable};
pub use sqlite::{BackupReason, Backups, MAX_PATH_BYTES, TIME_IN_NAMES};
pub use writes::{CommitError, Writes};

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;

/// SQLite's result codes for an unknown column or table (`ERROR`), a value that is `TOOBIG`, a
/// `CONSTRAINT` or trigger, a type `MISMATCH`, and a parameter out of `RANGE`.
const OWN_SQLITE_CODES: [u8; 5] = [1, 18, 19, 20, 25];
/// PostgreSQL's classes for too many rows, a bad value, a constraint, a bad statement and a trigger.
const OWN_POSTGRES_CLASSES: [&str; 5] = ["21", "22", "23", "42", "P0"];
/// PostgreSQL's codes for a revoked privilege and for a pooler's clash of prepared statements.
/// Their class is "bad statement", but the fault is the server's.
const SERVERS_POSTGRES_CODES: [&str; 2] = ["42501", "42P05"];

/// Whether the error comes from the database itself, and not from a bad row or statement.
pub fn is_outage(error: &Error) -> bool {
    match error {
        Error::Database(refusal) => !is_own_fault(refusal.as_ref()),
        Error::Encode(_)
        | Error::Decode(_)
        | Error::ColumnDecode { .. }
        | Error::ColumnNotFound(_)
        | Error::ColumnIndexOutOfBounds { .. }
        | Error::RowNotFound => false,
        _ => true,
    }
}

/// The primary result code, if the error is SQLite's.
pub(super) fn sqlite_code(error: &dyn DatabaseError) -> Option<u8> {
    let extended_code: u32 = error.try_downcast_ref::<SqliteError>()?.code()?.parse().ok()?;
    // The primary code is the low byte of the extended one.
    Some(extended_code as u8)
}

fn is_own_fault(refusal: &dyn DatabaseError) -> bool {
    if let Some(code) = sqlite_code(refusal) {
        return OWN_SQLITE_CODES.contains(&code);
    }
    let code = refusal.code().unwrap_or_default();
    let has_own_class = OWN_POSTGRES_CLASSES.iter().any(|class| code.starts_with(class));
    has_own_class && !SERVERS_POSTGRES_CODES.contains(&&*code)
}
