//! SQLite: one file, a few readers, and one writer with group commit.

mod backups;
mod connections;
mod file;
mod integrity;
mod permissions;
mod readers;
mod restore;
mod snapshot;
#[cfg(test)]
mod tests;
mod writer;

pub use backups::{BackupReason, Backups, TIME_IN_NAMES};
pub use connections::SqliteConnections;
pub use file::{DatabaseFile, MAX_PATH_BYTES};
pub use restore::Restore;
pub use snapshot::{back_up, remove_partials};
