//! Tells a server that is away from one that will never have the bot.

use std::io::ErrorKind;

/// The classes of code for a lost connection, a lack of room, a stop or start, and an inner fault.
const TRANSIENT_CLASSES: [&str; 4] = ["08", "53", "57", "XX"];
/// Poolers give all their refusals one such code, and only the words tell these from an outage.
const PERMANENT_ERROR_WORDS: [&str; 7] = [
    "authentication",
    "password",
    "no such",
    "not found",
    "not allowed",
    "required",
    "unsupported",
];

/// Whether waiting could mend it.
pub fn is_transient(error: &anyhow::Error) -> bool {
    // An error of the migrator's wraps the one that says what happened.
    match error.chain().filter_map(|cause| cause.downcast_ref()).last() {
        // A certificate that is refused comes as invalid data.
        Some(sqlx::Error::Io(error)) => {
            !matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::PermissionDenied)
        }
        Some(sqlx::Error::Database(refusal)) => {
            let code = refusal.code().unwrap_or_default();
            let message = refusal.message().to_lowercase();
            TRANSIENT_CLASSES.iter().any(|class| code.starts_with(class))
                && !PERMANENT_ERROR_WORDS.iter().any(|words| message.contains(words))
        }
        Some(sqlx::Error::PoolTimedOut) => true,
        _ => false,
    }
}
