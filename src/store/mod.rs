//! All SQL, in a file for each table, written once for SQLite and PostgreSQL. No transaction reads:
//! a change is decided first, collected in [`Writes`], and stored only if the versions that it read
//! are unchanged.

mod backend;
pub mod challenge_pings;
mod claim;
mod classify;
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

pub use backend::Store;
pub use claim::Claim;
pub use classify::is_outage;
pub use copy::{CopyProgress, copy};
pub use database::{Database, DatabaseCounts};
pub use migrations::DatabaseState;
pub use postgres::{PostgresSettings, is_postgres_variable};
pub use sqlite::{BackupReason, Backups, MAX_PATH_BYTES, TIME_IN_NAMES};
pub use writes::{CommitError, Writes};

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;
