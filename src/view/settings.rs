//! A user's own settings.

use super::text::{strong, text};
use super::{Button, Intent, Screen};
use crate::game::{Preferences, Style};

/// The names are part of button ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    EmojiBoard,
    TextBoard,
}

pub fn screen(preferences: Preferences) -> Screen {
    let mut screen = Screen::default();
    screen.heading("Settings");
    let (style, switch) = match preferences.style {
        Style::Emoji => ("emoji", button("Use text board", Setting::TextBoard)),
        Style::Text => ("text", button("Use emoji board", Setting::EmojiBoard)),
    };
    screen.line(text!["Board: ", strong(style)]);
    screen.note("Text suits a screen reader. A duel uses it if either player does. Open games change at their next move.");
    screen.row([switch]);
    screen
}

fn button(label: &str, setting: Setting) -> Button {
    Button::new(label, Intent::Settings(setting))
}
