//! What the terminal says in place of buttons.

use super::{Screen, help, say};
use crate::game::Game;

pub fn keys(game: &Game) -> Screen {
    let mut screen = Screen::default();
    if game.play.is_open() {
        if game.play.is_decided() {
            screen.note(say!("terminal-key-finish"));
        }
        screen.note(say!("terminal-keys"));
    } else {
        screen.note(say!("terminal-keys-over"));
    }
    screen
}

pub fn rules() -> Screen {
    let mut screen = help::rules();
    screen.note(say!("terminal-any-key"));
    screen
}

pub fn resumed() -> Screen {
    Screen::saying(say!("terminal-resumed"))
}

pub fn confirm_new_game() -> Screen {
    Screen::saying(say!("terminal-confirm"))
}

pub fn saved() -> Screen {
    Screen::saying(say!("terminal-saved"))
}
