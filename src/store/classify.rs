//! Tells an outage of the database, which is waited out, from a bug in the bot's own statement or
//! row, which no wait would fix.

use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;

use super::Error;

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
