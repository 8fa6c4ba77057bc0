//! What a whole server sees or sets: tournaments, the daily post, seasons.

pub mod daily;
pub mod overview;
pub(super) mod permissions;
pub mod season;
mod standings;
pub mod tournament;
pub mod tournament_replies;
use crate::view::text::{sentences, strong};
use crate::view::{Button, Colour, Intent, Screen, Text, say};

pub fn confirmation(question: Text, effect: Text, confirm: impl Into<Intent>) -> Screen {
    let mut screen = Screen::with_line(strong(question));
    screen.line(sentences([effect, say!("cannot-be-undone")]));
    screen.note(say!("confirmation-dismiss"));
    screen.row([Button::new(say!("button-confirm"), confirm).coloured(Colour::Red)]);
    screen
}
