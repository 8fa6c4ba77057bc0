//! Errors quote what they were given, and that can be of any length.

/// Enough to recognise a value by.
const MAX_CHARS: usize = 60;

/// `text`, or its start if it is long.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
