//! Checks a file's integrity, and tells corruption from SQLite's other failures.
//!
//! A host who is told that the file is damaged will restore a backup and lose a day of games, so no
//! other failure may be reported that way.

use std::io::ErrorKind;
use std::path::Path;

use sqlx::SqliteConnection;

use crate::store::sqlite_code;

// These are SQLite's primary result codes.
const BUSY: u8 = 5;
const NO_MEMORY: u8 = 7;
const CORRUPT: u8 = 11;
const NOT_A_DATABASE: u8 = 26;

/// What a check has found wrong with a file's contents.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damage(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureCause {
    Damaged,
    Locked,
    OutOfResources,
    Other,
}

/// Checks every page, but not the indexes.
pub async fn quick_check(db: &mut SqliteConnection) -> anyhow::Result<()> {
    check(db, "PRAGMA quick_check(1)").await
}

/// Checks every page and every index, which takes several times as long as [`quick_check`].
pub async fn full_check(db: &mut SqliteConnection) -> anyhow::Result<()> {
    check(db, "PRAGMA integrity_check(1)").await
}

async fn check(db: &mut SqliteConnection, pragma: &'static str) -> anyhow::Result<()> {
    let verdict: String = sqlx::query_scalar(pragma).fetch_one(db).await?;
    if verdict == "ok" { Ok(()) } else { Err(Damage(verdict.replace('\n', " ")).into()) }
}

pub fn classify(error: &anyhow::Error) -> FailureCause {
    if error.is::<Damage>() {
        return FailureCause::Damaged;
    }
    match error.downcast_ref() {
        Some(sqlx::Error::Database(refusal)) => match sqlite_code(refusal.as_ref()) {
            Some(CORRUPT | NOT_A_DATABASE) => FailureCause::Damaged,
            Some(BUSY) => FailureCause::Locked,
            Some(NO_MEMORY) => FailureCause::OutOfResources,
            _ => FailureCause::Other,
        },
        // sqlx starts a thread for each connection, and these errors mean that it could not.
        Some(sqlx::Error::Io(error))
            if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory) =>
        {
            FailureCause::OutOfResources
        }
        _ => FailureCause::Other,
    }
}

/// Adds to `error` what it means for the database at `path`, and what to do about it.
pub fn explain(error: anyhow::Error, path: &Path) -> anyhow::Error {
    let name = path.display();
    let meaning = match classify(&error) {
        FailureCause::Damaged => format!(
            "{name} is damaged or not a database, and was left as it is. If it is damaged, restore a backup with mancala restore"
        ),
        FailureCause::Locked => format!("another program is using {name}. Close that first"),
        FailureCause::OutOfResources => format!(
            "the system refuses a thread or memory for opening {name}. Raise its limits, or lower MANCALA_MEMORY_MB"
        ),
        FailureCause::Other => format!("cannot open {name}"),
    };
    error.context(meaning)
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn a_shortage_of_threads_or_memory_is_not_called_damage() {
        let no_thread = sqlx::Error::Io(io::Error::from(ErrorKind::WouldBlock));
        let no_memory = sqlx::Error::Io(io::Error::from(ErrorKind::OutOfMemory));
        for (error, words) in [
            (no_thread, "refuses a thread or memory"),
            (no_memory, "refuses a thread or memory"),
            (sqlx::Error::WorkerCrashed, "cannot open"),
        ] {
            let said = format!("{:#}", explain(error.into(), Path::new("games.db")));
            assert!(said.contains(words) && !said.contains("damaged"), "{said}");
        }
    }
}
