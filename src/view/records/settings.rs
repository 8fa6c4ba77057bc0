//! A user's own settings and data.

use crate::chat::Language;
use crate::settings::{BoardStyle, Preferences};
use crate::view::terms::irreversible;
use crate::view::text::{icon, text};
use crate::view::{
    Button, Choice, Screen, SelectKind, ServerButton, ServerPage, SettingsButton, Text, say, terms,
};

/// A reader who `manages_server` also gets a button for the server's settings.
pub fn screen(preferences: Preferences, manages_server: bool) -> Screen {
    let board = board(preferences);
    let challenges = challenge_pings(preferences);
    let turns = turn_pings(preferences);
    let mut screen = Screen { style: preferences.style, ..Screen::default() };
    screen.heading(text![icon("⚙️"), say!("settings-title")]);
    screen.line(say!("settings-language", language = terms::language(preferences.language)));
    screen.note(say!("settings-about-language"));
    screen.line(board.state);
    screen.note(say!("settings-about-board"));
    screen.line(challenges.state);
    screen.line(turns.state);
    screen.note(say!("settings-about-turns"));
    screen.select(say!("settings-pick-language"), languages());
    let server = Button::new(say!("button-server"), ServerButton::Show(ServerPage::Main));
    screen.row([board.button].into_iter().chain(manages_server.then_some(server)));
    screen.row([challenges.button, turns.button]);
    screen.row([
        Button::new(say!("button-reset"), SettingsButton::Reset),
        Button::new(say!("button-delete"), SettingsButton::Delete),
    ]);
    screen.row([Button::new(say!("button-export"), SettingsButton::Export), Button::menu()]);
    screen
}

pub fn confirm_reset() -> Screen {
    Screen::confirmation(
        say!("reset-question"),
        irreversible(say!("reset-effect")),
        SettingsButton::ConfirmReset,
        SettingsButton::Open,
    )
}

pub fn confirm_delete() -> Screen {
    Screen::confirmation(
        say!("delete-question"),
        irreversible(say!("delete-effect")),
        SettingsButton::ConfirmDelete,
        SettingsButton::Open,
    )
}

pub fn was_reset() -> Screen {
    Screen::with_line(say!("reset-done"))
}

pub fn was_deleted() -> Screen {
    Screen::with_line(say!("delete-done"))
}

/// A setting with two values: its current state, and the button that changes it.
struct Toggle {
    state: Text,
    button: Button,
}

fn board(preferences: Preferences) -> Toggle {
    match preferences.style {
        BoardStyle::Emoji => Toggle {
            state: say!("settings-board-emoji"),
            button: Button::new(say!("button-text-board"), SettingsButton::TextBoard),
        },
        BoardStyle::Text => Toggle {
            state: say!("settings-board-text"),
            button: Button::new(say!("button-emoji-board"), SettingsButton::EmojiBoard),
        },
    }
}

fn challenge_pings(preferences: Preferences) -> Toggle {
    if preferences.mutes_challenges {
        Toggle {
            state: say!("settings-challenges-muted"),
            button: Button::new(say!("button-unmute-challenges"), SettingsButton::UnmuteChallenges),
        }
    } else {
        Toggle {
            state: say!("settings-challenges-on"),
            button: Button::new(say!("button-mute-challenges"), SettingsButton::MuteChallenges),
        }
    }
}

fn turn_pings(preferences: Preferences) -> Toggle {
    if preferences.mutes_turns {
        Toggle {
            state: say!("settings-turns-muted"),
            button: Button::new(say!("button-unmute-turns"), SettingsButton::UnmuteTurns),
        }
    } else {
        Toggle {
            state: say!("settings-turns-on"),
            button: Button::new(say!("button-mute-turns"), SettingsButton::MuteTurns),
        }
    }
}

fn languages() -> SelectKind {
    let choice = |language: Option<Language>| {
        let intent = language.map_or(SettingsButton::AutomaticLanguage, SettingsButton::Language);
        Choice::new(terms::language(language), intent)
    };
    SelectKind::Choices(terms::language_choices().map(choice).collect())
}
