//! The bot's secret, in a type that cannot be logged by accident.

use std::fmt;

#[derive(Clone)]
pub struct BotToken(String);

impl BotToken {
    /// `None` if `text` is blank. Forgives the spaces and the `Bot ` that come with a paste.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.trim();
        let token = text.strip_prefix("Bot ").unwrap_or(text).trim();
        (!token.is_empty()).then(|| Self(token.to_owned()))
    }

    pub(in crate::discord) fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for BotToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}
