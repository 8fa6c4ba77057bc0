//! The panel: a public message for a manager to pin. Its buttons hold no state, so they never expire.

use crate::game::{Board, Stones};
use crate::rules::{GameKind, Position, Rulebook, Side};
use crate::view::grid::Grid;
use crate::view::{Button, Colour, LearnButton, PickerButton, PuzzleButton, Screen, say};

pub fn screen() -> Screen {
    let opening = Board {
        position: Position::even_start(Stones::STANDARD.get()),
        mover: Side::Blue,
        rulebook: Rulebook::default(),
    };
    let mut screen = Screen { board: Some(Grid::of(opening)), ..Screen::default() };
    screen.heading(say!("panel-title"));
    screen.line(say!("panel-about"));
    screen.row([
        Button::new(say!("button-play"), PickerButton::Play).coloured(Colour::Green),
        Button::new(say!("button-challenge"), PickerButton::NewChallenge).coloured(Colour::Blue),
    ]);
    screen.row([
        Button::new(say!("button-puzzle"), PuzzleButton::Today(GameKind::default())),
        Button::new(say!("button-learn"), LearnButton::Continue(GameKind::default())),
        Button::menu(),
    ]);
    screen
}
