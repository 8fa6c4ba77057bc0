//! The board after a line that the reader is trying, with each pit's value on its button.

use super::parts::{self, button};
use crate::app::coach::pages::{Line, Origin, PageRequest, Reader, ReviewPage, Scene};
use crate::coach::{MOST_TOLD, PitValues};
use crate::game::History;
use crate::rules::Pit;
use crate::settings::Style;
use crate::view::board::caption::Caption;
use crate::view::board::reason;
use crate::view::board::table::Marks;
use crate::view::text::{strong, text};
use crate::view::{Button, Screen, Text, say};

/// The most sowings that a button's id can hold.
pub const DEEPEST: usize = 120;

pub fn screen(scene: &Scene, values: &PitValues, reader: Reader) -> Screen {
    let Scene { origin, line, .. } = scene;
    let names = parts::players_in(scene, reader.style);
    let mut screen = parts::board_after(line, Marks::After(line.last_turn()), &names, reader.style);
    let pits = line.pits();
    let mover = line.board().mover;

    let mut caption = Caption::new(Caption::PRIVATE_LINES, reader.language);
    caption.may_show(text![strong(title(*origin))]);
    caption.may_show(say!("explore-line", line = latest_sowings(line)));
    parts::narrate(&mut caption, line.last_turn(), &names, reader.style);
    if pits.len() < DEEPEST {
        let explore = |pit| {
            PageRequest::Explore(Line { origin: *origin, pits: [&pits, &[pit][..]].concat() })
        };
        parts::offer_pits(&mut screen, line.board(), values, explore);
    } else {
        caption.must_show(say!("explore-deepest", moves = DEEPEST));
    }
    caption.add_to(&mut screen);
    if reader.style == Style::Text && !line.board().is_over() {
        screen.note(parts::legend(names[mover].clone(), values, line.kind()));
    }
    screen.row([back(*origin, pits), to_origin(*origin)]);
    screen
}

fn title(origin: Origin) -> Text {
    match origin {
        Origin::Move { index, .. } => say!("explore-title", number = index + 1),
        Origin::Study(_) => say!("explore-study-title"),
    }
}

fn latest_sowings(line: &History) -> Text {
    let skipped = line.moves().len().saturating_sub(MOST_TOLD);
    let ellipsis = if skipped > 0 { "… " } else { "" };
    text![ellipsis, reason::line(&line.moves()[skipped..], line.setup().first)]
}

fn back(origin: Origin, mut pits: Vec<Pit>) -> Button {
    pits.pop();
    let request = match origin {
        Origin::Move { game, index } if pits.is_empty() => {
            PageRequest::Review(game, ReviewPage::Move { index })
        }
        _ => PageRequest::Explore(Line { origin, pits }),
    };
    button(say!("button-back"), request)
}

fn to_origin(origin: Origin) -> Button {
    match origin {
        Origin::Move { game, index } => {
            let request = PageRequest::Review(game, ReviewPage::Jump { index });
            button(say!("button-to-move", number = index + 1), request)
        }
        Origin::Study(study) => button(say!("button-to-start"), PageRequest::Analysis(study)),
    }
}
