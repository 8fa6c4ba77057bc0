//! Tells an outage of the database, which is waited out, from a fault in the bot's own statement
//! or row, which no wait would fix.

use rusqlite::ffi;
use sqlx::error::DatabaseError;
use sqlx::sqlite::SqliteError;

use super::Error;

/// An unknown column or table, a constraint or trigger, and a value of the wrong size or type.
const OWN_SQLITE_CODES: [i32; 5] = [
    ffi::SQLITE_ERROR,
    ffi::SQLITE_CONSTRAINT,
    ffi::SQLITE_TOOBIG,
    ffi::SQLITE_MISMATCH,
    ffi::SQLITE_RANGE,
];
/// PostgreSQL's classes for too many rows, a bad value, a constraint, a bad statement and a trigger.
const OWN_POSTGRES_CLASSES: [&str; 5] = ["21", "22", "23", "42", "P0"];
/// A revoked privilege and a pooler's clash of prepared statements are the server's doing, though
/// their class is that of a bad statement.
const SERVERS_POSTGRES_CODES: [&str; 2] = ["42501", "42P05"];

/// Whether the database is at fault, and not the row or the statement that met the error.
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

pub(super) fn is_writers_outage(error: &rusqlite::Error) -> bool {
    error.sqlite_error().is_some_and(|cause| !is_own_sqlite_code(cause.extended_code))
}

fn is_own_fault(refusal: &dyn DatabaseError) -> bool {
    let code = refusal.code().unwrap_or_default();
    if refusal.try_downcast_ref::<SqliteError>().is_some() {
        return code.parse().is_ok_and(is_own_sqlite_code);
    }
    let has_own_class = OWN_POSTGRES_CLASSES.iter().any(|class| code.starts_with(class));
    has_own_class && !SERVERS_POSTGRES_CODES.contains(&&*code)
}

fn is_own_sqlite_code(extended_code: i32) -> bool {
    let primary_code = extended_code & 0xff;
    OWN_SQLITE_CODES.contains(&primary_code)
}
