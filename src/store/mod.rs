//! All SQL, a file a table, written once for SQLite and PostgreSQL. Nothing is read while writing:
//! a change is decided first, gathered in [`Writes`], and stored only if the versions that it read
//! still hold.

pub mod challenge_pings;
mod claim;
mod classify;
mod connection;
mod copy;
pub mod daily_posts;
mod database;
pub mod deletions;
mod encodings;
mod format;
mod game_row;
pub mod games;
pub mod hints;
pub mod interactions;
pub mod jobs;
pub mod leases;
pub mod messages;
mod migrations;
pub mod outages;
mod postgres;
pub mod puzzles;
mod query;
pub mod queues;
pub mod results;
pub mod reviews;
pub mod servers;
#[cfg(test)]
pub mod simulated;
mod sqlite;
pub mod standings;
mod tables;
#[cfg(test)]
pub mod tests;
pub mod tournaments;
mod url;
pub mod users;
mod value;
mod writes;

pub use claim::Claim;
pub use classify::is_outage;
pub use connection::Store;
pub use copy::{Progress, copy};
pub use database::{Counts, Database};
pub use format::Condition;
pub use postgres::{ServerSettings, is_postgres_variable};
pub use sqlite::{Backups, LONGEST_PATH, Reason, TIME_IN_NAMES};
pub use writes::{CommitError, Writes};

pub type Error = sqlx::Error;
pub type Result<T> = std::result::Result<T, Error>;
