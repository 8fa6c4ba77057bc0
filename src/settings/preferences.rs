//! What a user has chosen in their settings.

use crate::chat::Language;

/// The names are stored, and are part of button ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardStyle {
    #[default]
    Emoji,
    /// Words alone, for a screen reader. It is the greater, so it wins when players differ.
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub style: BoardStyle,
    /// `None` follows their Discord locale.
    pub language: Option<Language>,
    pub mutes_challenges: bool,
    /// Every other ping: turns, nudges, reminders, ends and offers.
    pub mutes_turns: bool,
}
