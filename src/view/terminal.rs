//! What the terminal says in place of buttons.

use super::text::{strong, text};
use super::{Screen, help};
use crate::game::Game;

pub const PLAYER_NAME: &str = "You";

pub fn keys(game: &Game) -> Screen {
    let mut screen = Screen::default();
    screen.note(if game.play.is_open() {
        "1-6 or A-F sow · H hint · U undo · N new game · ? rules · Q quit"
    } else {
        "N new game · ? rules · Q quit"
    });
    screen
}

pub fn rules() -> Screen {
    let mut screen = help::rules();
    screen.note("Any key goes back to the game.");
    screen
}

pub fn resumed() -> Screen {
    Screen::saying("Here is your unfinished game.")
}

pub fn confirm_new_game() -> Screen {
    Screen::saying(text![
        "A new game resigns this one. ",
        strong("Y"),
        " resigns, any other key plays on."
    ])
}

pub fn saved() -> Screen {
    Screen::saying("Your game is saved. `mancala play` carries on from here.")
}
