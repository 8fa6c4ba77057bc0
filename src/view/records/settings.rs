//! A user's own settings and data.

use strum::VariantArray;

use crate::chat::Language;
use crate::settings::{Preferences, Style};
use crate::view::text::{icon, strong, text};
use crate::view::{Button, Choice, Colour, Intent, Menu, Screen, Setting, Text, say, terms};

pub fn screen(preferences: Preferences) -> Screen {
    let (style, restyle) = match preferences.style {
        Style::Emoji => {
            (say!("settings-board-emoji"), button(say!("button-text-board"), Setting::TextBoard))
        }
        Style::Text => {
            (say!("settings-board-text"), button(say!("button-emoji-board"), Setting::EmojiBoard))
        }
    };
    let (challenges, mute_challenges) = match preferences.mutes_challenges {
        true => (
            say!("settings-challenges-muted"),
            button(say!("button-unmute-challenges"), Setting::UnmuteChallenges),
        ),
        false => (
            say!("settings-challenges-on"),
            button(say!("button-mute-challenges"), Setting::MuteChallenges),
        ),
    };
    let (turns, mute_turns) = match preferences.mutes_turns {
        true => (
            say!("settings-turns-muted"),
            button(say!("button-unmute-turns"), Setting::UnmuteTurns),
        ),
        false => (say!("settings-turns-on"), button(say!("button-mute-turns"), Setting::MuteTurns)),
    };
    let mut screen =
        Screen { style: preferences.style, menu: Some(languages()), ..Screen::default() };
    screen.heading(text![icon("⚙️"), say!("settings-title")]);
    screen.line(say!("settings-language", language = terms::language(preferences.language)));
    screen.note(say!("settings-about-language"));
    screen.line(style);
    screen.note(say!("settings-about-board"));
    screen.line(challenges);
    screen.line(turns);
    screen.note(say!("settings-about-turns"));
    screen.row([restyle]);
    screen.row([mute_challenges, mute_turns]);
    screen.row([button(say!("button-export"), Setting::Export)]);
    screen.row([
        button(say!("button-reset"), Setting::Reset),
        button(say!("button-delete"), Setting::Delete),
    ]);
    screen
}

pub fn confirm_reset() -> Screen {
    confirmation(say!("reset-question"), say!("reset-effect"), Setting::ConfirmReset)
}

pub fn confirm_delete() -> Screen {
    confirmation(say!("delete-question"), say!("delete-effect"), Setting::ConfirmDelete)
}

pub fn was_reset() -> Screen {
    Screen::saying(say!("reset-done"))
}

pub fn was_deleted() -> Screen {
    Screen::saying(say!("delete-done"))
}

fn languages() -> Menu {
    let choice = |language| Choice {
        label: terms::language(language),
        detail: None,
        intent: Intent::Language(language),
    };
    let languages = [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some));
    Menu { prompt: say!("settings-pick-language"), choices: languages.map(choice).collect() }
}

fn confirmation(question: Text, effect: Text, confirm: Setting) -> Screen {
    let mut screen = Screen::saying(strong(question));
    screen.line(text![effect, " ", say!("cannot-be-undone")]);
    screen.row([
        button(say!("button-cancel"), Setting::Open),
        button(say!("button-confirm"), confirm).coloured(Colour::Red),
    ]);
    screen
}

fn button(label: Text, setting: Setting) -> Button {
    Button::new(label, Intent::Settings(setting))
}
