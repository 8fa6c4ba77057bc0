//! Shortens input that is quoted in an error, since input can be of any length.

/// This many characters are enough to recognise a value.
const MAX_CHARS: usize = 60;

/// Returns `text`, cut short with an ellipsis if it is long.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
