//! Plain facts about Discord: its ids, places, people, languages, tokens and time.

mod interaction;
mod place;
mod time;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::rules::UnknownName;
pub use interaction::{Audience, Deferral, InteractionToken, MessageToken};
pub use place::{
    Access, ChannelId, GuildId, Member, MessageId, MessageRef, Obstacle, Place, Rights, SendPause,
    ThreadRights, UserId,
};
pub use time::{DAY, Timestamp, Zone};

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
