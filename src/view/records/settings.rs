//! A user's own settings and data.

use strum::VariantArray;

use crate::chat::Language;
use crate::settings::{Preferences, Style};
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Choice, Colour, Intent, Menu, Screen, Setting, Text, say, terms};

pub fn screen(preferences: Preferences) -> Screen {
    let board = board(preferences);
    let challenges = challenge_pings(preferences);
    let turns = turn_pings(preferences);
    let mut screen =
        Screen { style: preferences.style, menu: Some(languages()), ..Screen::default() };
    screen.heading(text![icon("⚙️"), say!("settings-title")]);
    screen.line(say!("settings-language", language = terms::language(preferences.language)));
    screen.note(say!("settings-about-language"));
    screen.line(board.state);
    screen.note(say!("settings-about-board"));
    screen.line(challenges.state);
    screen.line(turns.state);
    screen.note(say!("settings-about-turns"));
    screen.row([board.button]);
    screen.row([challenges.button, turns.button]);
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

/// A setting with two values: how it stands, and the button that changes it.
struct Toggle {
    state: Text,
    button: Button,
}

fn board(preferences: Preferences) -> Toggle {
    match preferences.style {
        Style::Emoji => Toggle {
            state: say!("settings-board-emoji"),
            button: button(say!("button-text-board"), Setting::TextBoard),
        },
        Style::Text => Toggle {
            state: say!("settings-board-text"),
            button: button(say!("button-emoji-board"), Setting::EmojiBoard),
        },
    }
}

fn challenge_pings(preferences: Preferences) -> Toggle {
    if preferences.mutes_challenges {
        Toggle {
            state: say!("settings-challenges-muted"),
            button: button(say!("button-unmute-challenges"), Setting::UnmuteChallenges),
        }
    } else {
        Toggle {
            state: say!("settings-challenges-on"),
            button: button(say!("button-mute-challenges"), Setting::MuteChallenges),
        }
    }
}

fn turn_pings(preferences: Preferences) -> Toggle {
    if preferences.mutes_turns {
        Toggle {
            state: say!("settings-turns-muted"),
            button: button(say!("button-unmute-turns"), Setting::UnmuteTurns),
        }
    } else {
        Toggle {
            state: say!("settings-turns-on"),
            button: button(say!("button-mute-turns"), Setting::MuteTurns),
        }
    }
}

fn languages() -> Menu {
    let choice = |language| Choice {
        label: terms::language(language),
        detail: None,
        intent: Intent::Language(language),
    };
    let mut choices = vec![choice(None)];
    for &language in Language::VARIANTS {
        choices.push(choice(Some(language)));
    }
    Menu { prompt: say!("settings-pick-language"), choices }
}

fn confirmation(question: Text, effect: Text, confirm: Setting) -> Screen {
    let mut screen = Screen::saying(strong(question));
    screen.line(sentences([effect, say!("cannot-be-undone")]));
    screen.row([
        button(say!("button-cancel"), Setting::Open),
        button(say!("button-confirm"), confirm).coloured(Colour::Red),
    ]);
    screen
}

fn button(label: Text, setting: Setting) -> Button {
    Button::new(label, Intent::Settings(setting))
}
