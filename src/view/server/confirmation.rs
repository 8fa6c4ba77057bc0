//! The question before something that cannot be undone.

use crate::view::text::{sentences, strong};
use crate::view::{Button, Colour, Intent, Screen, Text, say};

pub fn confirmation(question: Text, effect: Text, confirm: impl Into<Intent>) -> Screen {
    let mut screen = Screen::with_line(strong(question));
    screen.line(sentences([effect, say!("cannot-be-undone")]));
    screen.note(say!("confirmation-dismiss"));
    screen.row([Button::new(say!("button-confirm"), confirm).coloured(Colour::Red)]);
    screen
}
