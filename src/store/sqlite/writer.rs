//! The one connection that writes.
//!
//! It is rusqlite's, on the same SQLite as sqlx's. sqlx goes to another thread and back for each
//! statement, which under load cost more than the statements did.

use rusqlite::{CachedStatement, Connection, OpenFlags, TransactionBehavior};

use super::file::{DatabaseFile, LOCK_WAIT};
use crate::store::value::Value;
use crate::store::{CommitError, Writes};

/// More than the bot has different statements.
const STATEMENTS_KEPT: usize = 200;

pub type Outcome = Result<(), CommitError>;

pub struct Writer(Connection);

impl Writer {
    pub fn open(file: &DatabaseFile) -> rusqlite::Result<Self> {
        let db = Connection::open_with_flags(
            file.path(),
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )?;
        db.busy_timeout(LOCK_WAIT)?;
        db.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        db.pragma_update(None, "synchronous", if file.is_synced { "FULL" } else { "OFF" })?;
        db.pragma_update(None, "foreign_keys", "ON")?;
        // Otherwise what a user has deleted would linger in free pages.
        db.pragma_update(None, "secure_delete", "ON")?;
        // Savepoints keep their undo pages there.
        db.pragma_update(None, "temp_store", "MEMORY")?;
        // Taps wait while the log is folded into the file, so that is done in small pieces.
        db.pragma_update(None, "wal_autocheckpoint", 400)?;
        Ok(Self(db))
    }

    /// Stores `batch` with one sync of the disk. Each of them is kept or lost by itself.
    pub fn commit(&mut self, batch: &[Writes]) -> Result<Vec<Outcome>, CommitError> {
        let mut transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut outcomes = Vec::new();
        for writes in batch {
            let savepoint = transaction.savepoint()?;
            let outcome = run(&savepoint, writes);
            match &outcome {
                Ok(()) => savepoint.commit()?,
                // After some faults, such as a full disk, SQLite has undone the whole transaction.
                Err(fault) if savepoint.is_autocommit() => return Err(fault.clone()),
                Err(_) => savepoint.finish()?,
            }
            outcomes.push(outcome);
        }
        transaction.commit()?;
        Ok(outcomes)
    }

    pub fn close(self) -> rusqlite::Result<()> {
        self.0.close().map_err(|(_, fault)| fault)
    }
}

fn run(db: &Connection, writes: &Writes) -> Outcome {
    for statement in writes.statements() {
        let mut prepared = db.prepare_cached(&statement.sql)?;
        bind(&mut prepared, &statement.values)?;
        let rows_changed = prepared.raw_execute()?;
        if statement.is_conflict(rows_changed as u64) {
            return Err(CommitError::Conflict);
        }
    }
    Ok(())
}

/// To SQLite, `$2` is a name and not a place, so each value is bound by its name.
fn bind(prepared: &mut CachedStatement<'_>, values: &[Value]) -> rusqlite::Result<()> {
    for (number, value) in (1..).zip(values) {
        let name = format!("${number}");
        match value {
            Value::Integer(value) => prepared.raw_bind_parameter(&*name, value)?,
            Value::Real(value) => prepared.raw_bind_parameter(&*name, value)?,
            Value::Text(value) => prepared.raw_bind_parameter(&*name, value)?,
        }
    }
    Ok(())
}
