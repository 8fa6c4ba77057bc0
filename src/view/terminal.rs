//! What the terminal says in place of buttons.

use super::coach::analysis;
use super::text::{joined, strong, text};
use super::{Button, Colour, Intent, ReviewButton, Screen, Text, help, say, scores};
use crate::app::coach::pages::PageRequest;
use crate::coach::{AnalysisPosition, Reading};
use crate::engine::Scale;
use crate::game::Game;
use crate::rules::{GameKind, Side};

/// The keys for a page's buttons, in order, so that a button keeps its key from page to page.
const KEYS: &str = "1234567890WXYZ";

pub fn keys(game: &Game) -> Screen {
    let mut screen = Screen::default();
    if game.play.is_open() {
        if game.play.is_decided() {
            screen.note(say!("terminal-key-finish"));
        }
        if game.play.forced_pit().is_some() {
            screen.note(say!("terminal-key-auto"));
        }
        if game.play.may_split(Side::Blue) {
            screen.note(say!("terminal-key-split"));
        }
        screen.note(say!("terminal-keys"));
    } else {
        screen.note(say!("terminal-keys-over"));
    }
    screen
}

/// Lists the buttons of a coach's page, each after its key.
pub fn choices(page: &Screen) -> Screen {
    let mut screen = Screen::with_line("");
    let mut keys = KEYS.chars();
    for row in &page.buttons {
        let keyed = row.iter().filter(|button| request(button).is_some()).zip(&mut keys);
        let choices: Vec<Text> = keyed.map(|(button, key)| choice(button, key)).collect();
        if !choices.is_empty() {
            screen.line(joined(choices, "   "));
        }
    }
    screen.note(say!("terminal-keys-page"));
    screen
}

/// The request of the button that `key` chooses, among the [`choices`] of a page.
pub fn chosen(page: &Screen, key: char) -> Option<PageRequest> {
    let mut buttons = page.buttons.iter().flatten().filter(|button| request(button).is_some());
    let button = buttons.nth(KEYS.find(key)?).filter(|button| button.enabled)?;
    request(button).cloned()
}

/// The values on the pits' buttons of a page, in one line.
pub fn values(page: &Screen, game: GameKind) -> Screen {
    let pits = page.buttons.iter().flatten().take(6);
    let mut screen = Screen::with_line(joined(pits.map(label), "   "));
    screen.note(scores::legend(Scale::of(game)));
    screen
}

/// The other readings of the text that `root` was read from, as positions to type.
pub fn readings(root: AnalysisPosition, readings: &[Reading]) -> Screen {
    let mut screen = Screen::default();
    for (index, (label, other)) in analysis::other_positions(root, readings).into_iter().enumerate()
    {
        if index == 0 {
            screen.note(say!("analysis-misread"));
        }
        screen.note(text![label, format!(": {}", other.position)]);
    }
    screen
}

pub fn rules(game: GameKind) -> Screen {
    let mut screen = help::rules(game);
    screen.note(say!("terminal-any-key"));
    screen
}

pub fn resumed() -> Screen {
    Screen::with_line(say!("terminal-resumed"))
}

pub fn confirm_new_game() -> Screen {
    Screen::with_line(say!("terminal-confirm"))
}

pub fn saved(game: GameKind) -> Screen {
    Screen::with_line(say!("terminal-saved", game))
}

/// The page that `button` opens. The terminal leaves out other buttons, such as `Replay`.
fn request(button: &Button) -> Option<&PageRequest> {
    match &button.intent {
        Intent::Review(ReviewButton::Page(request)) => Some(request),
        _ => None,
    }
}

fn choice(button: &Button, key: char) -> Text {
    let key = if button.enabled { key } else { ' ' };
    text![format!("[{key}] "), label(button)]
}

fn label(button: &Button) -> Text {
    let label = button.label.clone();
    if button.colour == Colour::Green { text![strong(label)] } else { label }
}
