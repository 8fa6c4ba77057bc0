//! SQLite: one file, a few readers, and one writer whose commits are shared.

mod backups;
mod connections;
mod file;
mod integrity;
mod ownership;
mod private;
mod readers;
mod restore;
mod snapshot;
#[cfg(test)]
mod tests;
mod writer;

pub use backups::{Backups, Reason, TIME_IN_NAMES};
pub use connections::Connections;
pub use file::{DatabaseFile, LONGEST_PATH};
pub use restore::Restore;
pub use snapshot::{back_up, remove_partials};
