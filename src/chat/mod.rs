//! Plain facts about Discord: its ids, places, people, languages, tokens and time.

mod place;
mod time;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::UnknownName;
pub use place::{
    Access, ChannelId, GuildId, Member, MessageId, MessageRef, Obstacle, Place, Rights, SendPause,
    ThreadRights, UserId,
};
pub use time::{DAY, HOURS, Timestamp, Weekday, Zone};

/// A language's code names its folder in `locales`, and is stored in the database.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, VariantArray)]
#[serde(into = "&str", try_from = "String")]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::new)]
#[rustfmt::skip]
pub enum Language {
    #[default]
    #[strum(serialize = "en")] English,
    #[strum(serialize = "es")] Spanish,
    #[strum(serialize = "pt-BR")] BrazilianPortuguese,
    #[strum(serialize = "fr")] French,
    #[strum(serialize = "de")] German,
    #[strum(serialize = "id")] Indonesian,
    #[strum(serialize = "ru")] Russian,
    #[strum(serialize = "ja")] Japanese,
}

impl Language {
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Finds the language for a locale such as `es-419`: by the whole tag, or else by `es`.
    pub fn of_locale(tag: &str) -> Option<Self> {
        if let Ok(language) = tag.parse() {
            return Some(language);
        }
        let first_part = tag.split('-').next();
        let is_like = |language: &Self| language.code().split('-').next() == first_part;
        Self::VARIANTS.iter().copied().find(is_like)
    }
}

impl TryFrom<String> for Language {
    type Error = UnknownName;

    fn try_from(code: String) -> Result<Self, UnknownName> {
        Self::from_str(&code)
    }
}

/// Discord's tokens last 15 minutes. The last 15 s are left for a request in flight.
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60 - 15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

/// How to acknowledge an interaction whose answer is slow.
///
/// A handler that may post a game's board must use `NewMessage`, because only then can the message
/// be looked up by the token after a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferral {
    /// Shows "thinking…" to this audience, until the new message replaces it.
    NewMessage(Audience),
    /// Shows nothing. The tapped message will be edited, or a follow-up sent.
    Silent,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct InteractionToken {
    pub secret: String,
    pub expires_at: Timestamp,
}

/// An interaction's token, which can edit one message and post follow-ups in the same channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MessageToken {
    /// The message is the interaction's original response, or the message whose button was tapped.
    Original(InteractionToken),
    FollowUp(InteractionToken),
}

impl Audience {
    pub fn of(is_private: bool) -> Self {
        if is_private { Self::Caller } else { Self::Everyone }
    }
}

impl MessageToken {
    pub fn interaction(&self) -> &InteractionToken {
        let (Self::Original(token) | Self::FollowUp(token)) = self;
        token
    }
}

impl InteractionToken {
    pub fn new(secret: String, now: Timestamp) -> Self {
        Self { secret, expires_at: now + TOKEN_LIFETIME }
    }

    pub fn has_expired(&self, now: Timestamp) -> bool {
        self.expires_at <= now
    }
}

impl fmt::Debug for InteractionToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("InteractionToken(hidden)")
    }
}
